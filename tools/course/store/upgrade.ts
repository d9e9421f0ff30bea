// Brings a marks folder of any earlier version up to this one.
import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { UsageError } from '../../common/exit';
import { fileFault, writeWhole } from '../files';
import { importOldFolder } from './old-folder';
import { STORE_FORMAT } from './records';
import type { Store } from './Store';

const FormatSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(STORE_FORMAT.format), version: v.number() }),
);

/** It is 0 if nothing says. Each record has its own version, so this file only stops an older Breaker. */
function versionOf(file: string): number {
  if (!existsSync(file)) return 0;
  const { success, output } = v.safeParse(FormatSchema, readFileSync(file, 'utf8').trim());
  if (!success) throw new UsageError(`${file} is damaged. Remove it, and it is written again.`);
  if (output.version <= STORE_FORMAT.version) return output.version;
  throw new UsageError(`${file} is from a newer version of Breaker (format ${output.version}).`);
}

/** Throws if the folder cannot be read by this version. A folder from before the store is taken into one. */
export async function readEarlierVersions(store: Store): Promise<void> {
  if (!store.isOnDisk) return;
  const isImported = store.attempts.records.every(({ folder }) => folder !== undefined);
  // The format is written after the import, so that an interrupted import carries on.
  if (versionOf(store.path('format.json')) === 0 && isImported) await importOldFolder(store);
}

/** From now on an older Breaker refuses the folder, and the loss of any record is noticed. */
export async function finishUpgrade(store: Store): Promise<void> {
  const file = store.path('format.json');
  try {
    for (const records of store.folders) records.listAll();
    if (versionOf(file) !== STORE_FORMAT.version) {
      await writeWhole(file, `${JSON.stringify(STORE_FORMAT)}\n`);
    }
  } catch (error) {
    throw fileFault(store.folder, 'written to', error);
  }
}
