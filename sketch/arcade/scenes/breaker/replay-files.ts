import { checkReplaySize, readReplay, writeReplay } from '../../formats/replay/replay';
import { download } from '../../platform/files';
import type { Recording } from '../../rules/game/Recording';
import type { Page } from '../../view/Page';
import { reasonFor } from '../../formats/json/versioned';

export function saveReplay(recording: Recording, page: Page): void {
  try {
    download('breaker-replay.json', writeReplay(recording));
  } catch (error) {
    page.showError('The replay was not saved.', [reasonFor(error)]);
  }
}

/** The replay in a file, wound back to its start. For a bad file it shows why, and gives nothing. */
export async function loadReplay(file: File, page: Page): Promise<Recording | undefined> {
  page.clearNews();
  try {
    checkReplaySize(file.size);
    const recording = readReplay(await file.text());
    recording.seek(0);
    return recording;
  } catch (error) {
    page.showError(`${file.name} was not opened.`, [reasonFor(error)]);
    return undefined;
  }
}
