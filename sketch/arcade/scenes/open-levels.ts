import { describeProblem, LevelError } from '../formats/json/problem';
import { distinctPaths } from '../formats/json/Source';
import { chainLevels } from '../formats/level/level-chain';
import { unzipLevels } from '../formats/level/level-zip';
import {
  looksLikeZip,
  MOST_FILES,
  readOpenedFile,
  type OpenedFile,
} from '../formats/level/opened-file';
import { counted } from '../formats/wording';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import { button } from '../view/dom';
import type { Page } from '../view/Page';

const MOST_ZIP_BYTES = 8 * 1024 * 1024;

/** The path and bytes of a file, or of each level in it if it is a zip. */
async function unpack(file: File, path: string): Promise<[string, Uint8Array][]> {
  // Past this, any file is refused for its size, so the rest of it need not be read.
  const buffer = await file
    .slice(0, MOST_ZIP_BYTES)
    .arrayBuffer()
    .catch(() => {
      throw LevelError.inFile(path, 'this cannot be read. If it is a folder, open the files in it');
    });
  const bytes = new Uint8Array(buffer);
  if (!looksLikeZip(bytes)) return [[path, bytes]];
  if (file.size > MOST_ZIP_BYTES)
    throw LevelError.inFile(path, 'this zip is over the limit of 8 MB');
  return unzipLevels(bytes, path);
}

/** A set is somebody else's work, so its player needs no list of what is wrong with it. */
function warnOf(opened: OpenedFile[], page: Page, keepsLinks: boolean): void {
  const files = opened.filter((each) => 'level' in each);
  const warnings = keepsLinks
    ? files.flatMap((each) => each.warnings)
    : chainLevels(files).warnings;
  if (warnings.length > 0) {
    const title = `Opened ${counted(files.length, 'level')}, with ${counted(warnings.length, 'warning')}.`;
    page.warnOfLevels(
      title,
      warnings.map((warning) => describeProblem(warning)),
    );
  } else if (opened.some((each) => each.warnings.length > 0)) {
    page.mention('Parts of this set that Breaker lacks are left out.');
  }
}

/**
 * Reads level files, sets and zips of them, and calls `play` with their levels. If any is bad, the game in
 * progress goes on. The editor `keepsLinks`, so it needs no warning of one that leads nowhere.
 */
export async function openLevelFiles(
  files: readonly File[],
  page: Page,
  play: (levels: LevelData[]) => void,
  keepsLinks = false,
): Promise<void> {
  if (files.length > MOST_FILES) {
    return page.showError(`That is over the limit of ${MOST_FILES} files at once.`);
  }
  const good: OpenedFile[] = [];
  const errors: string[] = [];
  const noteError = (error: unknown): [] => {
    if (!(error instanceof LevelError)) throw error;
    errors.push(error.message);
    return [];
  };
  const paths = distinctPaths(files.map(({ name }) => name));
  for (const [index, file] of files.entries()) {
    for (const [path, bytes] of await unpack(file, paths[index]!).catch(noteError)) {
      try {
        good.push(readOpenedFile(bytes, path));
      } catch (error) {
        noteError(error);
      }
    }
  }

  const playGood = (): void => {
    page.clearNews();
    warnOf(good, page, keepsLinks);
    play(chainLevels(good).levels);
  };
  if (errors.length === 0) return playGood();
  const offer =
    good.length > 0 ? [button(`Use the other ${counted(good.length, 'file')}`, playGood)] : [];
  page.showError(`${counted(errors.length, 'file')} could not be opened.`, errors, offer);
}
