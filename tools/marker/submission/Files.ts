import { LARGEST_FILE, MEGABYTE } from '../limits';

/** Why a submission cannot be played at all. */
export class Unplayable extends Error {}

/** Folders that are no part of a student's work, and files that a system leaves behind. */
export const IGNORED = /(^|\/)(node_modules|__MACOSX|\.[^/]*)(\/|$)/i;

/** A submission's files, by their paths within it, which use `/`. */
export interface Files {
  /** Its own files, less those that are IGNORED. */
  readonly paths: string[];
  /** Nothing for a path that is not a file of its own. */
  read(path: string): Promise<Buffer | undefined>;
  close(): void;
}

export function checkSize(path: string, bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw new Unplayable(`${path} is over the limit of ${LARGEST_FILE / MEGABYTE} MB for one file.`);
}
