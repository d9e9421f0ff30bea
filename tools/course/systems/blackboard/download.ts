// Blackboard: one flat folder of `{title}_{username}_attempt_{time}_{the file's own name}`, with a
// receipt for each attempt. The word "attempt" is in the course's language.
import { counted } from '../../../common/wording';
import { commonPrefix, groupBy, inTurn } from '../../../common/lists';
import { timeIn } from '../../facts/times';
import type { MarkedAttempt } from '../../store/records';
import type { Download } from '../../download/Download';
import { ownerOf } from '../../download/HandIn';
import { looseFiles, textOf } from '../../download/loose';
import type { KnownHandIn, System } from '../../download/System';

const ENTRY = /^(?<who>.+?_.+?)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/u;
/** A receipt starts `Name: Ana Lee (a_lee)`. */
const RECEIPT_NAME = /^[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*$/m;

interface Entry {
  entry: string;
  /** The title and the username. Either may hold underscores. */
  who: string;
  time: string;
  file?: string;
}

const partsOf = (entry: string): Entry => ({ entry, ...ENTRY.exec(entry)!.groups }) as Entry;

/** Blackboard writes the time with no zone, and it is kept with none. */
function timeOf(stamp: string): string | undefined {
  return timeIn(`${stamp.slice(0, 10)} ${stamp.slice(11).replaceAll('-', ':')}`);
}

/** Blackboard changes some characters of a name. The receipt has the original on the line before. */
function ownName({ entry, file }: Entry, receipt: string): string {
  const values = receipt.split(/\r?\n/).map((line) => line.slice(line.indexOf(':') + 1).trim());
  const original = values[values.indexOf(entry) - 1];
  return original && !/[/\\]/.test(original) ? original : file!;
}

async function studentOf(
  download: Download,
  entries: [Entry, ...Entry[]],
  title: string,
): Promise<KnownHandIn> {
  const attempts = [...new Set(entries.map(({ time }) => time))].sort();
  const latest = entries.filter(({ time }) => time === attempts.at(-1));
  const receiptEntry = latest.find(({ file }) => file === undefined)?.entry;
  const texts = receiptEntry ? await textOf(download, receiptEntry, 'receipt.txt') : [];
  const receipt = texts[0]?.text ?? '';
  if (attempts.length > 1) {
    const text = `There are ${counted(attempts.length, 'attempt')}, and the last counts: ${attempts.join(', ')}`;
    texts.push({ name: 'attempts.txt', text });
  }

  const [{ who }] = entries;
  const [, name, username] = RECEIPT_NAME.exec(receipt) ?? [];
  const isNamed = username !== undefined && who.endsWith(`_${username}`);
  const id = isNamed ? username : who.slice(title.length || who.lastIndexOf('_') + 1);
  const uploads = latest.filter(({ file }) => file !== undefined);
  const names = new Map(uploads.map((upload) => [ownName(upload, receipt), upload.entry]));
  return {
    owners: [ownerOf('blackboard', id, (isNamed && name) || id)],
    entries: entries.map(({ entry }) => entry),
    handedInAt: timeOf(attempts.at(-1)!),
    isLoose: true,
    texts,
    open: () => looseFiles(download, names),
  };
}

/** With its last underscore. One file does not show where the title ends, but its class did. */
function titleOf(whos: string[], known: MarkedAttempt[]): string {
  const titles = known.flatMap(({ entries: [entry] = [], student }) =>
    entry === undefined ? [] : partsOf(entry).who.slice(0, -student.id.length),
  );
  return (
    titles.find((title) => whos.every((who) => who.startsWith(title))) ?? commonPrefix(whos, '_')
  );
}

export const blackboard: System = {
  id: 'blackboard',
  title: 'Blackboard',
  claim: ({ files }) => files.filter((name) => ENTRY.test(name)),
  read(download, claimed, known) {
    const students = groupBy(claimed.map(partsOf), ({ who }) => who);
    const title = titleOf(
      students.map(([{ who }]) => who),
      known,
    );
    return inTurn(students, (entries) => studentOf(download, entries, title));
  },
};
