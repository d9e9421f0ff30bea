import type { MarkedAttempt, SystemId } from '../store/records';
import type { Download } from './Download';
import type { HandIn } from './HandIn';

/** What a course system knows of one submission. */
export type KnownHandIn = Omit<HandIn, 'name' | 'system' | 'origin' | 'inClass'>;

/** How one course system lays out a class. A new system is one of these and a line in class.ts. */
export interface System {
  id: SystemId;
  title: string;
  /** The entries of the download that have this system's form. */
  claim(download: Download): string[];
  /** `known` has attempts that came from earlier downloads of this system. */
  read(download: Download, claimed: string[], known: MarkedAttempt[]): Promise<KnownHandIn[]>;
}
