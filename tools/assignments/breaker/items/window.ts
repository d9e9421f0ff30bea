import type { Observed } from '../../../marker/observations';
import type { Item } from '../../../marker/judge/Item';
import type { Notebook } from '../../../marker/judge/Notebook';
import { Ruling } from '../../../marker/judge/Ruling';

/** The brightest channel, of 255, of a colour that passes for black, and of one that might. */
const BLACK = 20;
const NEARLY_BLACK = 32;
const WHITE = 255;

/** A title screen, or a page that stopped half drawn, says nothing of the field's colour. */
function showsField(notes: Notebook): boolean {
  const { paddle } = notes;
  return !!(paddle?.control || notes.last('ball') || (paddle && notes.most('plain') > 0));
}

function lacksBlockedFile(
  { blocked }: Notebook,
  { colour, showsPage }: Observed<'background'>,
): boolean {
  const isUnstyled = Math.min(...colour) === WHITE;
  const mayColour = ([address, kind]: [string, string]): boolean =>
    kind === 'image' ||
    (isUnstyled && /style|script/.test(kind) && !/font|analytics|googletag/.test(address));
  return showsPage && [...blocked].some(mayColour);
}

export const blackWindow: Item = {
  title: 'Launches with a black background',
  needsBall: false,
  needs: () => [],
  unseen: 'The marker never saw the field that the game is played on.',

  judge(notes) {
    const seen = notes.last('background');
    if (!seen) return undefined;
    const brightest = Math.max(...seen.colour);
    const colour = `rgb(${seen.colour.join(', ')})`;
    const isTitle = notes.all('overview').some(({ words }) => words.length > 0);
    if (!showsField(notes) && (isTitle || brightest > BLACK)) return undefined;
    if (brightest <= BLACK) {
      const name = brightest > 0 ? colour : 'black';
      return Ruling.pass([seen], `The page opens, and the background is ${name}.`);
    }
    if (lacksBlockedFile(notes, seen)) {
      return Ruling.unsure(
        `The background is ${colour}, but the marker blocked a file that may colour it.`,
      );
    }
    if (brightest <= NEARLY_BLACK) {
      return Ruling.unsure(`The background is ${colour}: very dark, but not black.`);
    }
    return Ruling.fail(
      [seen],
      `The background is ${colour}, not black. Start each frame with background(0), or fill the canvas with black.`,
    );
  },
};
