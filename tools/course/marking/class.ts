// Recognises which system a download came from, and finds each student's submission in it.
import { basename, join } from 'node:path';
import { isArchive } from '../../submission/open';
import { isPage } from '../../submission/page';
import { commonPrefix, inTurn } from '../../common/lists';
import type { MarkedAttempt } from '../store/records';
import { blackboard } from '../systems/blackboard/download';
import { canvas } from '../systems/canvas/download';
import { visible, type Download } from '../download/Download';
import { gradescope } from '../systems/gradescope/download';
import { ownerOf, type HandIn } from '../download/HandIn';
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

/** An entry that is a submission by itself, under its own name. */
function plainEntry(download: Download, name: string): HandIn {
  return {
    name,
    system: 'plain',
    owners: [ownerOf('plain', name, name)],
    origin: join(download.origin, name),
    inClass: true,
    archive: download.archiveAt(name),
    open: () => download.open(name),
  };
}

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
    return { ...found, name, system: system.id, origin: download.origin, inClass: true };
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

/** Clones named `{assignment}-{username}`, as GitHub Classroom makes them. */
async function readRepositories(download: Download): Promise<Class | undefined> {
  const { folders, files } = download;
  const heads = await inTurn(folders, (name) => download.read(`${name}/.git/HEAD`).catch(() => {}));
  if (heads.filter(Boolean).length * 2 <= folders.length) return undefined;
  const assignment = basename(download.origin).replace(/submissions$/, '');
  const isNamedSo =
    assignment.endsWith('-') && folders.every((name) => name.startsWith(assignment));
  const prefix = isNamedSo ? assignment : folders.length > 1 ? commonPrefix(folders, '-') : '';
  const clones = folders.map((name): HandIn => {
    const username = name.slice(prefix.length);
    const owners = [{ ...ownerOf('plain', name, name), id: username, name: username }];
    return { ...plainEntry(download, name), system: 'git', owners };
  });
  const added = files.filter((name) => isArchive(name) || isPage(name));
  return {
    title: 'a folder of git repositories',
    handIns: [...clones, ...added.map((name) => plainEntry(download, name))],
    leftOut: files.filter((name) => !added.includes(name)),
  };
}

/** A class that no course system laid out: each entry is one submission. */
export async function readEntries(download: Download): Promise<Class> {
  return (
    (await readRepositories(download)) ?? {
      handIns: entriesOf(download).map((name) => plainEntry(download, name)),
      leftOut: [],
    }
  );
}
