// Canvas: one flat folder of `{name}[_LATE]_{user id}_{attachment id}_{the file's own name}`.
import { groupBy, inTurn } from '../../../common/lists';
import type { Download } from '../../download/Download';
import { ownerOf } from '../../download/HandIn';
import { looseFiles, textOf } from '../../download/loose';
import type { KnownHandIn, System } from '../../download/System';

const WHO =
  /^(?:(?:(?<name>[\p{L}\p{M}\p{N}_]+?)_)??(?<late>LATE_|late_)?(?<id>anon_[a-zA-Z\d]+|(?<=_)\d+))/u;
const WHAT = /_(?:(?<upload>\d+)_(?<file>.+)|(?<typed>text|link)\.html)$/u;
const ENTRY = new RegExp(WHO.source + WHAT.source, 'u');
/** Canvas calls a second upload of sketch.js `sketch-1.js`, and gives later ones a UUID. */
const COPY_NUMBER = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z][a-z\d]*)+$)/i;
const CODE = /\.(html?|[cm]?[jt]sx?|json|css)$/i;

interface Entry {
  entry: string;
  id: string;
  name?: string;
  late?: string;
  upload?: string;
  file?: string;
  typed?: string;
}
type Upload = Entry & { upload: string; file: string };

const partsOf = (entry: string): Entry => ({ entry, ...ENTRY.exec(entry)!.groups }) as Entry;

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
  const feedbackName = last && `${last.entry.slice(0, -last.file.length)}feedback.html`;
  return {
    owners: [{ ...ownerOf('canvas', id, name), feedbackName }],
    entries: entries.map(({ entry }) => entry),
    late: entries.some(({ late }) => late !== undefined),
    isLoose: true,
    texts: texts.flat(),
    open: async () => looseFiles(download, await ownNames(download, uploads)),
  };
}

export const canvas: System = {
  id: 'canvas',
  title: 'Canvas',
  claim({ files }) {
    const claimed = files.filter((name) => ENTRY.test(name));
    // In `ana_2026_1_final.zip` and `bo_2026_1_final.zip`, the numbers are nobody's ids.
    const isByChance = groupBy(claimed.map(partsOf), ({ id }) => id).some((same) =>
      same.some(({ name }) => name !== same[0].name),
    );
    return isByChance ? [] : claimed;
  },
  read: (download, claimed) =>
    inTurn(
      groupBy(claimed.map(partsOf), ({ id }) => id),
      (entries) => studentOf(download, entries),
    ),
};
