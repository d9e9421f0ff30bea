// Canvas: one flat folder of `{name}[_LATE]_{user id}_{attachment id}_{the file's own name}`.
import { UsageError } from '../../../common/exit';
import { groupBy, inTurn } from '../../../common/lists';
import type { Download } from '../../download/Download';
import { ownerOf } from '../../download/HandIn';
import { looseFiles, textOf } from '../../download/loose';
import type { KnownHandIn, System } from '../../download/System';
import { isCanvasName, readNames, type Entry } from './names';

/** Canvas calls a second upload of sketch.js `sketch-1.js`, and gives later ones a UUID. */
const COPY_NUMBER = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z][a-z\d]*)+$)/i;
const CODE = /\.(html?|[cm]?[jt]sx?|json|css)$/i;

type Upload = Entry & { upload: string; file: string };

/** Takes Canvas's number off each name, unless the number is the student's own. */
async function ownNames(download: Download, uploads: Upload[]): Promise<Map<string, string>> {
  const unnumbered = (file: string): string => file.replace(COPY_NUMBER, '');
  const hasNumbers = uploads.some(({ file }) => unnumbered(file) !== file);
  const code = hasNumbers ? uploads.filter(({ file }) => CODE.test(file)) : [];
  const texts = await inTurn(code, async ({ entry }) =>
    String(await download.read(entry).catch(() => '')),
  );
  const isMentioned = (name: string): boolean => texts.some((text) => text.includes(name));

  const names = new Map<string, string>();
  for (const alike of groupBy(uploads, ({ file }) => unnumbered(file))) {
    const plain = unnumbered(alike[0].file);
    // `level-1.json`, asked for by that name or as `level-${n}.json`, is a name of its own.
    const stem = `${plain.split('.')[0]}-`;
    const isOwn = alike.some(({ file }) => file !== plain && isMentioned(file));
    const isSeries =
      !isMentioned(plain) &&
      (alike.length > 1 || ['$', "'", '"'].some((next) => isMentioned(stem + next)));
    if ((isOwn || isSeries) && !/^index\./i.test(plain)) {
      for (const { file, entry } of alike) names.set(file, entry);
    } else names.set(plain, alike.at(-1)!.entry);
  }
  return names;
}

async function studentOf(download: Download, entries: [Entry, ...Entry[]]): Promise<KnownHandIn> {
  const [{ id, name = id }] = entries;
  // Attachment ids rise with time, so of two uploads of one name the later wins.
  const uploads = entries
    .filter((each): each is Upload => each.file !== undefined)
    .sort((a, b) => Number(a.upload) - Number(b.upload));
  const typed = entries.filter((each) => each.typed);
  const texts = await inTurn(typed, (each) => textOf(download, each.entry, `${each.typed}.html`));
  const last = uploads.at(-1);
  // Canvas reads the first two numbers of a name as the ids, so a group's own number is joined to it.
  const start = last?.entry
    .slice(0, -last.file.length)
    .replace(/^\d+_(?=(LATE_)?\d+_\d+_$)/, 'group$&');
  const feedbackName = start && `${start.replace(/_(?=\d+_(LATE_)?\d+_\d+_$)/, '')}feedback.html`;
  return {
    owners: [{ ...ownerOf('canvas', id, name), feedbackName }],
    entries: entries.map(({ entry }) => entry),
    late: entries.some(({ late }) => late !== undefined),
    uploadId: last && Number(last.upload),
    isLoose: true,
    texts: texts.flat(),
    open: async () => looseFiles(download, await ownNames(download, uploads)),
  };
}

export const canvas: System = {
  id: 'canvas',
  title: 'Canvas',
  claim({ files }) {
    const claimed = files.filter(isCanvasName);
    // In `ana_2026_1_final.zip` and `bo_2026_1_final.zip`, the numbers are nobody's ids.
    const isByChance = groupBy(readNames(claimed, []), ({ id }) => id).some((same) =>
      same.some(({ name }) => name !== same[0].name),
    );
    return isByChance ? [] : claimed;
  },
  read(download, claimed, known) {
    const entries = readNames(claimed, known);
    const doubt = entries.find(({ otherId }) => otherId);
    if (doubt) {
      throw new UsageError(
        `${doubt.entry} could be the work of user ${doubt.id} or of user ${doubt.otherId}. Take the underscore out of the group's name in it, or the number off the front of the file's own name.`,
      );
    }
    return inTurn(
      groupBy(entries, ({ id }) => id),
      (same) => studentOf(download, same),
    );
  },
};
