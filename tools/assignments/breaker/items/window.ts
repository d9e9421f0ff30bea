import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import type { Observed } from '../sightings';

/** The brightest channel, of 255, of a colour that passes for black, and of one that might. */
const BLACK = 20;
const NEARLY_BLACK = 32;
const WHITE = 255;

/** A title screen, or a page that stopped half drawn, says nothing of the field's colour. */
function showsField(evidence: BreakoutEvidence): boolean {
  const { paddle } = evidence;
  return !!(paddle?.control || evidence.last('ball') || (paddle && evidence.most('plain') > 0));
}

function lacksBlockedFile(
  { blocked }: BreakoutEvidence,
  { colour, showsPage }: Observed<'background'>,
): boolean {
  const isUnstyled = Math.min(...colour) === WHITE;
  const mayColour = ([address, kind]: [string, string]): boolean =>
    kind === 'image' ||
    (isUnstyled && /style|script/.test(kind) && !/font|analytics|googletag/.test(address));
  return showsPage && [...blocked].some(mayColour);
}

export const blackWindow: Item<BreakoutEvidence> = {
  id: 'window',
  title: 'Launches with a black background',
  settings: ['background'],
  passesWhenBlank: true,
  unseen: 'The marker never saw the field that the game is played on.',

  judge(evidence) {
    const seen = evidence.last('background');
    if (!seen) return undefined;
    const brightest = Math.max(...seen.colour);
    const colour = `rgb(${seen.colour.join(', ')})`;
    const isTitle = evidence.all('overview').some(({ words }) => words.length > 0);
    if (!showsField(evidence) && (isTitle || brightest > BLACK)) return undefined;
    if (brightest <= BLACK) {
      const name = brightest > 0 ? colour : 'black';
      return Ruling.pass([seen], `The page opens, and the background is ${name}.`);
    }
    if (lacksBlockedFile(evidence, seen)) {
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
