import type { Files } from './Files';
import { findPage } from './page';

/** What a site serves. */
export interface Playable {
  files: Files;
  page: string;
}

export async function playable(files: Files, entry?: string): Promise<Playable> {
  return { files, page: await findPage(files, entry) };
}
