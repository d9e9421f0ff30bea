import { reasonFor } from '../../formats/json/versioned';
import { writeReplay } from '../../formats/replay/replay';
import { download } from '../../platform/files';
import type { Recording } from '../../rules/game/Recording';
import type { Page } from '../../view/Page';

/** Downloads a replay, or says why not. `recording` may throw, as a stored game can fail to come back. */
export function saveReplay(recording: () => Recording, page: Page): void {
  try {
    download('breaker-replay.json', writeReplay(recording()));
  } catch (error) {
    page.closeDialog();
    page.showError('The replay was not saved.', [reasonFor(error)]);
  }
}
