import { LARGEST_FILE, MEGABYTE } from './limits';

/** Why a submission cannot be played at all. */
export class Unplayable extends Error {}

/** Folders that are no part of a student's work, and files that a system leaves behind. */
export const IGNORED = /(^|\/)(node_modules|__MACOSX|\.[^/]*)(\/|$)/i;

/** A submission's files, by their paths within it, which use `/` and composed accents. */
export interface Files {
  /** Its own files, less those that are IGNORED. */
  readonly paths: string[];
  /** Nothing for a path that is not a file of its own. One of over `largest` bytes is refused. */
  read(path: string, largest?: number): Promise<Buffer | undefined>;
  close(): void;
}

/** One student's work. Whoever opens it closes it. */
export interface Submission {
  name: string;
  open(): Promise<Files>;
}

export function checkSize(path: string, bytes: number, largest = LARGEST_FILE): void {
  if (bytes <= largest) return;
  throw new Unplayable(`${path} is over the limit of ${largest / MEGABYTE} MB for one file.`);
}

/** The path of an archive's entry, however its maker wrote it. */
export function entryPath(name: string): string {
  const path = name.replaceAll('\\', '/').replace(/^([a-z]:)?(\.?\/)+/i, '');
  if (path.split('/').includes('..')) throw new Error(`${name} leads out of it`);
  return path.normalize();
}
