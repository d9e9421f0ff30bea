import { join } from 'node:path';
import type { Submission } from '../../submission/Files';
import { plainKey, type MarkedAttempt, type SystemId } from '../store/records';
import type { Download } from './Download';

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
export interface HandIn
  extends
    Submission,
    Pick<
      MarkedAttempt,
      'handedInAt' | 'uploadId' | 'downloadedAt' | 'savedAt' | 'uploadedAt' | 'writtenAt'
    > {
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

/** An entry that is a submission by itself, under its own name. */
export function plainEntry(download: Download, name: string): HandIn {
  return {
    name,
    system: 'plain',
    owners: [ownerOf('plain', name, name)],
    origin: join(download.origin, name),
    inClass: true,
    downloadedAt: download.madeAt,
    archive: download.archiveAt(name),
    open: () => download.open(name),
  };
}
