import { UsageError } from '../../common/exit';
import type { Rubric } from '../rubric';
import { importOldFolder } from './old-folder';
import { MarksFolder } from './MarksFolder';

interface OpenOptions {
  /** It replaces the rubric that the store has. */
  rubric?: Rubric;
  mayBeNew?: boolean;
}

/** The store in a folder. Results from before there was a store are taken into it first. */
export async function openStore(folder: string, options: OpenOptions = {}): Promise<MarksFolder> {
  const store = new MarksFolder(folder);
  if (!store.exists) await importOldFolder(store);
  if (store.keys.length === 0 && !options.mayBeNew) {
    throw new UsageError(`${folder} holds no marks. Name the folder of breaker mark's --out.`);
  }
  // Written after the import, so that an interrupted import carries on.
  if (!store.exists) await store.create();
  if (options.rubric) await store.useRubric(options.rubric);
  return store;
}
