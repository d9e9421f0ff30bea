// Weighs a submission's likeliest page against its others, which may be menus, drafts or the game itself.
import { Unplayable } from '../submission/Files';
import { readyPage, type ReadyPage } from '../submission/ready-page';
import type { Played } from './play-page';
import { itemsWith, unsure, type Finding } from './Result';

/** How many more pages are played when the likeliest one shows no game. */
const MOST_OTHER_PAGES = 2;
/** How many pages are played when none is likelier than the others. */
export const MOST_EQUAL_PAGES = 4;

export type Play = (game: ReadyPage) => Promise<Played>;

/** Plays the likeliest page, or another one if only that other shows a game or leads into it. */
export async function playGame(play: Play, game: ReadyPage): Promise<Played> {
  const first = await play(game);
  if (first.transient) return first;
  const playOther = async (page: string): Promise<Played | undefined> => {
    const other = await readyPage(game.handedIn, page)
      .then(play)
      .catch((error: Error) => error);
    if (other instanceof Unplayable) return undefined;
    if (!(other instanceof Error) && !other.transient) return other;
    heldForStalled(first, page);
    return undefined;
  };
  const unvisited = game.otherPages.filter((page) => !first.served.has(page));
  // A menu may link to each version of the game, of which the last are the newest.
  if (first.answers && unvisited.length < game.otherPages.length) {
    for (const page of unvisited.slice(-MOST_EQUAL_PAGES)) {
      const other = await playOther(page);
      if (other?.isWhole) heldAgainst(first, other);
    }
    return first;
  }
  if (!first.isBlank && first.isWhole) return first;
  for (const page of game.otherPages.slice(0, MOST_OTHER_PAGES)) {
    const other = await playOther(page);
    // A game may need what its menu stores, or puts in its address.
    const isMenu = other?.isWhole && other.served.has(game.page);
    if (other?.isWhole && !first.isBlank && !isMenu) return heldAgainst(first, other);
    if (!other?.answers || !(first.isBlank || isMenu)) continue;
    const shown = first.isBlank ? 'no game' : 'no whole game by itself';
    other.found.notes.unshift(`${game.page} showed ${shown}, so ${page} was played.`);
    return other;
  }
  return first;
}

export function disagreement(id: string, one: Played['found'], other: Played['found']): Finding {
  return unsure(
    `Its pages disagree. In ${one.page}: ${one.items[id]!.reason} In ${other.page}: ${other.items[id]!.reason} Name the game's page with --entry.`,
  );
}

/** A page that shows no whole game, or that a menu led to, may be an old draft, so it must agree with a whole one on what fails. */
function heldAgainst(draft: Played, whole: Played): Played {
  for (const [id, { verdict }] of Object.entries(draft.found.items)) {
    const fails = whole.found.items[id]!.verdict === 'fail';
    if (verdict === (fails ? 'pass' : 'fail'))
      draft.found.items[id] = disagreement(id, draft.found, whole.found);
  }
  return draft;
}

/** A page that the machine or the marker let down may have done better than the one that was played. */
function heldForStalled(played: Played, stalledPage: string): void {
  const { items } = played.found;
  for (const id of itemsWith(played.found, 'fail')) {
    items[id] = unsure(
      `${items[id]!.reason} But ${stalledPage} may be the game’s page, and the marker could not finish playing it. Name the game's page with --entry.`,
    );
  }
  played.transient = itemsWith(played.found, 'unsure').length > 0;
}
