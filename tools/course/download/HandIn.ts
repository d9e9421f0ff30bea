import type { Submission } from '../../submission/Files';
import { plainKey, type MarkedAttempt, type SystemId } from '../store/records';

/** A student as a download knows them. */
export interface Owner {
  key: string;
  id: string;
  name: string;
  /** What their row and their folder are called. */
  label: string;
  feedbackName?: string;
}

/** A submission, with all that the download says about it. */
export interface HandIn extends Submission {
  system: SystemId;
  /** A group has several. */
  owners: Owner[];
  origin: string;
  /** Otherwise the call named it by itself. */
  inClass: boolean;
  /** The names that the course system gave its files or folders. */
  entries?: string[];
  /** Not set by a system that does not say. */
  late?: boolean;
  handedInAt?: string;
  /** Its path, if it is one archive on disk. */
  archive?: string;
  /** The files were uploaded one by one, so their folders are lost. */
  isLoose?: boolean;
  texts?: MarkedAttempt['texts'];
}

export function ownerOf(system: SystemId, id: string, name: string): Owner {
  if (system === 'plain') return { key: plainKey(name), id, name, label: name };
  return { key: `${system}:${id}`, id, name, label: name === id ? id : `${name} (${id})` };
}
