import { chainLevels } from '../formats/level/level-chain';
import { checkLevelSize } from '../formats/level/level-reader';
import { readOpenedFile, type OpenedFile } from '../formats/level/opened-file';
import { describeProblem, LevelError } from '../formats/json/problem';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import { button } from '../view/dom';
import type { Page } from '../view/Page';
import { counted } from '../formats/wording';

const MOST_FILES = 500;

async function readFile(file: File): Promise<OpenedFile> {
  checkLevelSize(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw LevelError.inFile(
      file.name,
      'this cannot be read. If it is a folder, open the files in it',
    );
  });
  return readOpenedFile(new Uint8Array(bytes), file.name);
}

/**
 * Reads level files and sets, and calls `play` with their levels. If any is bad, the game in
 * progress goes on. The editor `keepsLinks`, so it needs no warning of one that leads nowhere.
 */
export async function openLevelFiles(
  files: readonly File[],
  page: Page,
  play: (levels: LevelData[]) => void,
  keepsLinks = false,
): Promise<void> {
  page.clearNews();
  if (files.length > MOST_FILES) {
    return page.showError(`That is over the limit of ${MOST_FILES} files at once.`);
  }
  const good: OpenedFile[] = [];
  const errors: string[] = [];
  for (const file of files) {
    try {
      good.push(await readFile(file));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      errors.push(error.message);
    }
  }

  const playGood = (): void => {
    const { levels, warnings: withLinks } = chainLevels(good);
    const warnings = keepsLinks ? good.flatMap((each) => each.warnings) : withLinks;
    page.clearNews();
    if (warnings.length > 0) {
      const title = `Opened ${counted(levels.length, 'level')}, with ${counted(warnings.length, 'warning')}.`;
      page.warnOfLevels(
        title,
        warnings.map((warning) => describeProblem(warning)),
      );
    }
    play(levels);
  };
  if (errors.length === 0) return playGood();
  const offer =
    good.length > 0 ? [button(`Use the other ${counted(good.length, 'file')}`, playGood)] : [];
  page.showError(`${counted(errors.length, 'file')} could not be opened.`, errors, offer);
}
