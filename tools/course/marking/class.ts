// Recognises which system a download came from, and finds each student's submission in it.
import { isArchive } from '../../submission/open';
import { isPage } from '../../submission/page';
import type { MarkedAttempt } from '../store/records';
import { blackboard } from '../systems/blackboard/download';
import { canvas } from '../systems/canvas/download';
import { visible, type Download } from '../download/Download';
import { gradescope } from '../systems/gradescope/download';
import { plainEntry, type HandIn } from '../download/HandIn';
import { readClones } from '../systems/git/download';
import { moodle } from '../systems/moodle/download';
import type { System } from '../download/System';

/** Canvas comes last, because its names are the easiest to match by chance. */
export const COURSE_SYSTEMS = [gradescope, moodle, blackboard, canvas];

export interface Class {
  /** What the download is, unless it is a plain folder. */
  title?: string;
  handIns: HandIn[];
  /** Entries that are nobody's submission. */
  leftOut: string[];
}

const entriesOf = ({ files, folders }: Download): string[] => visible([...files, ...folders]);

/** A folder beside an archive of the same name is that archive, unpacked by the instructor. */
function unclaimed(download: Download, claimed: string[]): string[] {
  const used = new Set(claimed.flatMap((name) => [name, name.replace(/(\.tar)?\.\w+$/, '')]));
  return entriesOf(download).filter((name) => !used.has(name));
}

export async function readAs(
  system: System,
  download: Download,
  known: MarkedAttempt[] = [],
): Promise<Class> {
  const claimed = system.claim(download);
  const handIns = (await system.read(download, claimed, known)).map((found): HandIn => {
    const name = found.owners[0]!.label;
    const { origin, madeAt: downloadedAt } = download;
    return { ...found, name, system: system.id, origin, downloadedAt, inClass: true };
  });
  const others = unclaimed(download, claimed);
  const added = others.filter((name) => download.folders.includes(name) || isArchive(name));
  return {
    title: `a ${system.title} download`,
    handIns: [...handIns, ...added.map((name) => plainEntry(download, name))],
    leftOut: others.filter((name) => !added.includes(name)),
  };
}

/** The folder that a download was unpacked into, or zipped in, is looked through. */
export async function recognise(download: Download): Promise<Class | undefined> {
  const system = COURSE_SYSTEMS.find((each) => {
    const claimed = each.claim(download);
    return claimed.length > unclaimed(download, claimed).length;
  });
  if (system) return readAs(system, download);
  const [only] = download.folders;
  return only && entriesOf(download).length === 1 ? recognise(download.inside(only)) : undefined;
}

/** A class that no course system laid out: each entry is one submission, or one git clone. */
export async function readEntries(download: Download): Promise<Class> {
  const plain = (name: string): HandIn => plainEntry(download, name);
  const clones = await readClones(download);
  if (!clones) return { handIns: entriesOf(download).map(plain), leftOut: [] };
  const added = download.files.filter((name) => isArchive(name) || isPage(name));
  return {
    title: 'a folder of git repositories',
    handIns: [...clones, ...added.map(plain)],
    leftOut: download.files.filter((name) => !added.includes(name)),
  };
}
