// Moodle: a folder `{full name}_{participant id}_assignsubmission_{file or onlinetext}` for each
// student, or, with "Download submissions in folders" off, files whose names start that way.
// A group has its own name and id there, and the default group has no id.
import { groupBy, inTurn } from '../../../common/lists';
import type { Download } from '../../download/Download';
import { ownerOf } from '../../download/HandIn';
import { MINUTE, msOf } from '../../facts/times';
import { hashOf, writtenAt } from '../../download/contents';
import { looseFiles, textOf } from '../../download/loose';
import type { KnownHandIn, System } from '../../download/System';

const ENTRY = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/;

interface Entry {
  entry: string;
  name: string;
  id?: string;
  plugin: string;
  file?: string;
}

const partsOf = (entry: string): Entry => ({ entry, ...ENTRY.exec(entry)!.groups }) as Entry;

async function studentOf(download: Download, entries: [Entry, ...Entry[]]): Promise<KnownHandIn> {
  const [{ id, name }] = entries;
  const uploads = entries.filter(({ plugin }) => plugin === 'file');
  const folder = uploads.find(({ file }) => !file);
  const typed = entries
    .filter(({ plugin }) => plugin === 'onlinetext')
    .map(({ entry, file }) => (file ? entry : `${entry}/onlinetext.html`));
  const texts = await inTurn(typed, (path) => textOf(download, path, 'onlinetext.html'));
  const loose = new Map(uploads.map(({ file, entry }) => [file!, entry]));
  const feedbackName =
    id && `${folder?.entry ?? `${name}_${id}_assignsubmission_file_`}/feedback.html`;
  return {
    owners: [{ ...ownerOf('moodle', id ?? name.normalize(), name.normalize()), feedbackName }],
    entries: entries.map(({ entry }) => entry),
    isLoose: !folder,
    texts: texts.flat(),
    uploadedAt: download.timeOf(uploads.map(({ entry }) => entry)),
    open: () => (folder ? download.open(folder.entry) : looseFiles(download, loose)),
  };
}

/** Older Moodles give each member of a group a copy of its work, under `{group}-{full name}`. */
async function joinGroups(students: KnownHandIn[]): Promise<KnownHandIn[]> {
  const groupOf = ({ owners: [owner] }: KnownHandIn): string =>
    /^.*?-/.exec(owner!.name)?.[0] ?? owner!.key;
  const joined = await inTurn(groupBy(students, groupOf), async (alike) => {
    if (alike.length === 1) return alike;
    // Jean-Luc and Jean-Paul are no group, though neither has uploaded a file.
    const works = await inTurn(alike, async (each) =>
      JSON.stringify([await hashOf(each, []), each.texts]),
    );
    return groupBy(alike, (each) => works[alike.indexOf(each)]!).map((members) => ({
      ...members[0],
      owners: members.flatMap(({ owners }) => owners),
    }));
  });
  return joined.flat();
}

/** Moodle dates each file by its upload. Some older Moodles, and any copy, date them all at once. */
function hasUploadTimes(students: KnownHandIn[]): boolean {
  const times = students.flatMap(({ uploadedAt }) => uploadedAt ?? []).sort();
  return msOf(times.at(-1)) - msOf(times[0]) > 15 * MINUTE;
}

export const moodle: System = {
  id: 'moodle',
  title: 'Moodle',
  claim: ({ files, folders }) => [...folders, ...files].filter((name) => ENTRY.test(name)),
  async read(download, claimed) {
    const students = groupBy(claimed.map(partsOf), ({ id, name }) => id ?? name);
    const found = await inTurn(students, (entries) => studentOf(download, entries));
    const savedAt = download.madeAt ? undefined : download.timeOf(claimed);
    const isDated = hasUploadTimes(found);
    return inTurn(await joinGroups(found), async (each) => ({
      ...each,
      writtenAt: await writtenAt(each),
      savedAt,
      uploadedAt: isDated ? each.uploadedAt : undefined,
    }));
  },
};
