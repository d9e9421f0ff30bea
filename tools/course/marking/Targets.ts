import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '../../common/exit';
import { MEGABYTE } from '../../submission/limits';
import { Budget } from '../../submission/Budget';
import { Unplayable } from '../../submission/Files';
import { isArchive } from '../../submission/open';
import { isPage } from '../../submission/page';
import { Zip } from '../../submission/Zip';
import type { MarksFolder } from '../grading/MarksFolder';
import { readEntries, recognise, type Class } from './class';
import type { Download } from '../download/Download';
import { FolderDownload } from '../download/FolderDownload';
import type { HandIn } from '../download/HandIn';
import {
  checkKind,
  COMMON_NAME,
  forStudent,
  inSystemForm,
  pathWithin,
  placeByName,
  plainPath,
} from './named';
import { ZipDownload } from '../download/ZipDownload';

const LARGEST_CLASS = 100 * 1024 * MEGABYTE;
const MOST_CLASS_FILES = 2_000_000;
/** Two archives may be one student's game and its assets. */
const FEWEST_IN_PLAIN_CLASS = 3;

export interface TargetOptions {
  class?: string;
  out?: string;
  entry?: string;
  student?: string;
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** With its links resolved, also if its last parts do not exist yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** A zip of a folder has that folder at its top. */
function unwrapped(download: Download): Download {
  const [only, other] = download.folders;
  if (!only || other || download.files.length > 0) return download;
  return download.inside(only).files.includes('index.html') ? download : download.inside(only);
}

const isOneProject = ({ files }: Download): boolean =>
  files.some((name) => /^(index\.html?|package\.json)$/i.test(name));

function looksLikePlainClass(download: Download): boolean {
  const { files, folders } = download;
  const holdsGame = (name: string): boolean => {
    const inner = download.inside(name);
    return inner.files.some((file) => isPage(file) || isArchive(file) || file === 'package.json');
  };
  const games = [...files.filter(isArchive), ...folders.filter(holdsGame)];

  return games.filter((name) => !COMMON_NAME.test(name)).length >= FEWEST_IN_PLAIN_CLASS;
}

/** What one `breaker mark` names: a class, single submissions, or both. */
export class Targets {
  /** What the class turned out to be. */
  class?: Class;
  private readonly zips: Zip[] = [];
  /** The paths that are a course system's download of a single student. */
  private readonly downloadsOfOne = new Set<string>();

  constructor(
    private readonly paths: string[],
    private readonly options: TargetOptions,
  ) {}

  /** Such a run only brings a marks folder up to date. */
  get isEmpty(): boolean {
    return this.paths.length === 0 && this.options.class === undefined;
  }

  /** Finds every wrong call that can be found before anything is written. */
  async check(): Promise<void> {
    const { paths, options } = this;
    if (options.out === '') throw new UsageError('--out must name a folder.');
    if (this.isEmpty && options.out === undefined) {
      throw new UsageError('Name a submission, or a class with --class.');
    }
    if (options.student !== undefined && (paths.length !== 1 || options.class !== undefined)) {
      throw new UsageError('--student goes with one submission, and not with --class.');
    }
    for (const path of paths) await this.checkPath(path);
    if (options.class !== undefined) this.class = await this.readClass(options.class);
  }

  /** Each has owners that no other has. */
  async handIns(store: MarksFolder): Promise<HandIn[]> {
    const { student, out } = this.options;
    const paths = [...new Set(this.paths)];
    // Several students' `index.html` are told apart by where they are.
    const nameOf = (path: string): string => {
      const name = basename(resolve(path));
      return paths.some((other) => other !== path && basename(resolve(other)) === name)
        ? path
        : name;
    };
    if (student !== undefined)
      return [forStudent(plainPath(paths[0]!, student, out), student, store)];

    const { handIns, others } = await inSystemForm(paths, store);
    for (const path of others) {
      checkKind(path);
      const found = this.downloadsOfOne.has(path) && (await recognise(await this.open(path)));
      handIns.push(
        found ? { ...found.handIns[0]!, inClass: false } : plainPath(path, nameOf(path), out),
      );
    }
    const taken = new Set<string>();
    return [...handIns, ...(this.class?.handIns ?? [])].flatMap((given) => {
      const handIn = given.system === 'plain' ? placeByName(given, store, taken) : given;
      const owners = handIn.owners.filter(({ key }) => !taken.has(key));
      for (const { key } of owners) taken.add(key);
      return owners.length > 0 ? { ...handIn, owners } : [];
    });
  }

  close(): void {
    for (const zip of this.zips) zip.close();
  }

  private async checkPath(path: string): Promise<void> {
    plainPath(path, path, this.options.out);
    const what = await this.look(path, async (download) => {
      if (isOneProject(unwrapped(download))) return undefined;
      const found = await recognise(download);
      if (found?.handIns.length === 1) this.downloadsOfOne.add(path);
      else if (found) return found.title;
      const isClass =
        isZip(path) && !this.options.entry && looksLikePlainClass(unwrapped(download));
      return isClass ? 'a whole class' : undefined;
    });
    if (what) throw new UsageError(`${path} looks like ${what}. Mark it with --class "${path}".`);
  }

  /** Opens a submission for a moment. What is wrong with it is left for its result to say. */
  private async look<Seen>(
    path: string,
    see: (download: Download) => Promise<Seen>,
  ): Promise<Seen | undefined> {
    const before = this.zips.length;
    try {
      return await see(await this.open(path));
    } catch {
      return undefined;
    } finally {
      for (const zip of this.zips.splice(before)) zip.close();
    }
  }

  private async open(path: string): Promise<Download> {
    const facts = statSync(path, { throwIfNoEntry: false });
    if (facts?.isDirectory()) return new FolderDownload(path);
    if (!facts || !isZip(path)) throw new UsageError(`${path} is not a folder or a zip.`);
    try {
      this.zips.push(await Zip.open(path, new Budget(LARGEST_CLASS, MOST_CLASS_FILES)));
      return new ZipDownload(resolve(path), this.zips.at(-1)!);
    } catch (error) {
      throw error instanceof Unplayable ? new UsageError(`${path}: ${error.message}`) : error;
    }
  }

  private async readClass(path: string): Promise<Class> {
    const download = await this.open(path);
    const { out } = this.options;
    if (out !== undefined && pathWithin(realPath(path), realPath(resolve(out))) !== undefined) {
      throw new UsageError(`--out ${out} is, or lies in, the class. Name a folder outside it.`);
    }
    const found =
      (await recognise(download)) ??
      (await readEntries(download instanceof ZipDownload ? unwrapped(download) : download));
    const [only, other] = found.handIns;
    if (!only) throw new UsageError(`${path} holds no submission.`);
    // A folder into which nothing but the download was saved.
    const isDownload = !other && only.archive && (await this.look(only.archive, recognise));
    return isDownload ? this.readClass(only.archive!) : found;
  }
}
