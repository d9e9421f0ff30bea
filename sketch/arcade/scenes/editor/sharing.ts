import type { LevelFile } from '../../formats/level/level-reader';
import { LevelError } from '../../formats/json/problem';
import { readShareCode, writeShareCode } from '../../formats/draft/share-link';
import { reasonFor } from '../../formats/json/versioned';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { element } from '../../view/dom';
import { linkToCopy, linkToOpen } from '../../view/editor/share-form';
import type { Page } from '../../view/Page';
import { checkedForPlay } from './checked-for-play';

const BEFORE_CODE = '#editor/';

/** The dialog with a link to `draft`. It calls `openCode` if a link is pasted into it. */
export async function openShareDialog(
  draft: DraftLevel,
  page: Page,
  openCode: (code: string) => void,
): Promise<void> {
  const offer = await linkOrReason(draft);
  const form = linkToOpen((link) => {
    dialog.close();
    page.clearNews();
    openCode(link.split(BEFORE_CODE).at(-1)!);
  });
  const dialog = page.openDialog('Share', offer, form);
  offer.querySelector('button')?.focus();
}

async function linkOrReason(draft: DraftLevel): Promise<HTMLElement> {
  const checked = checkedForPlay(draft);
  const noLink = (why: string): HTMLElement =>
    element('p', {}, `There is no link to this level. ${why}`);
  if ('fault' in checked) return noLink(checked.fault);
  try {
    const link = new URL(BEFORE_CODE + (await writeShareCode(checked.level)), location.href);
    return linkToCopy(link.href);
  } catch (error) {
    return noLink(reasonFor(error));
  }
}

/** The level in a link. For a bad link it shows why, and gives nothing. */
export async function loadShared(code: string, page: Page): Promise<LevelFile | undefined> {
  try {
    return await readShareCode(code);
  } catch (error) {
    const why =
      error instanceof LevelError ? `Its level has a fault: ${error.message}` : reasonFor(error);
    page.showError('The link was not opened.', [why, 'Your draft is as it was.']);
    return undefined;
  }
}
