import type { LevelFile } from '../../formats/level/level-reader';
import { LevelError } from '../../formats/json/problem';
import { readShareCode, writeShareCode } from '../../formats/draft/share-link';
import { reasonFor } from '../../formats/json/versioned';
import { goTo, linkTo, routeInLink } from '../../platform/address';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { element } from '../../view/dom';
import { linkForm } from '../../view/link-form';
import type { Page } from '../../view/Page';
import { shareBox } from '../../view/share-box';
import { checkedForPlay } from './checked-for-play';

/** The dialog with a link to `draft`, and a field for somebody else's link. */
export async function openShareDialog(draft: DraftLevel, page: Page): Promise<void> {
  const offer = await linkOrReason(draft);
  page.openDialog('Share', offer, element('h3', {}, 'Open a link'), linkForm(routeInLink, goTo));
  offer.querySelector('button')?.focus();
}

async function linkOrReason(draft: DraftLevel): Promise<HTMLElement> {
  const checked = checkedForPlay(draft);
  const noLink = (why: string): HTMLElement =>
    element('p', {}, `There is no link to this level. ${why}`);
  if ('fault' in checked) return noLink(checked.fault);
  try {
    const link = linkTo(`editor/${await writeShareCode(checked.level)}`);
    const words = element('p', {}, 'The whole level is in the link. Nothing is uploaded.');
    return element('div', { class: 'share' }, words, shareBox(link, 'Link to this level'));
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
