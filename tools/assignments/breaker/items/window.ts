import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { FIELD_HEIGHT } from '../../../marker/observations';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { breakerSettings } from '../settings';
import type { Observed } from '../sightings';
import { stillPicture } from '../still-picture';

/** How far off a channel may be, of 255, for a pass and for a doubt. Many a dark grey is meant as black. */
const LEEWAY = { black: { pass: 20, unsure: 32 }, other: { pass: 8, unsure: 20 } };
const WHITE = 255;

/** A title screen, or a page that stopped half drawn, says nothing of the field's colour. */
function showsField(evidence: BreakoutEvidence): boolean {
  const { paddle } = evidence;
  if (paddle?.control || evidence.last('ball') || stillPicture(evidence)) return true;
  // At a milestone, a paddle of just the set size may be all that there is of the game.
  const { paddleWidth, paddleHeight, fieldHeight } = breakerSettings(evidence.settings);
  const isOfSize = (drawn: number, set: number): boolean =>
    Math.abs((drawn * fieldHeight) / FIELD_HEIGHT - set) < 1;
  const isAsSet =
    paddle && isOfSize(paddle.shape.w, paddleWidth) && isOfSize(paddle.shape.h, paddleHeight);
  return !!paddle && (isAsSet || evidence.most('plain') > 0);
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
  title: 'Launches with the right background colour',
  settings: ['background'],
  passesWhenBlank: true,
  unseen: 'The marker never saw the field that the game is played on.',

  judge(evidence) {
    const seen = evidence.last('background');
    if (!seen) return undefined;
    const { background } = breakerSettings(evidence.settings);
    const set = background.match(/\w\w/g)!.map((hex) => parseInt(hex, 16));
    const isBlack = Math.max(...set) === 0;
    const [leeway, name] = isBlack ? [LEEWAY.black, 'black'] : [LEEWAY.other, background];
    const off = Math.max(...seen.colour.map((part, at) => Math.abs(part - set[at]!)));
    const colour = `rgb(${seen.colour.join(', ')})`;
    const isTitle = evidence.all('overview').some(({ words }) => words.length > 0);
    if (!showsField(evidence) && (isTitle || off > leeway.pass)) return undefined;
    if (off <= leeway.pass && seen.isMixed) {
      return Ruling.unsure(`The background is a pattern or a picture that is only partly ${name}.`);
    }
    const error = evidence.ownError;
    if (off <= leeway.pass && error && !evidence.drewSomething) {
      return Ruling.unsure(
        `The background is ${name}, but the game stops before it draws anything on it (${error.message}). Whether that counts is for the instructor.`,
      );
    }
    if (off <= leeway.pass) {
      return Ruling.pass(
        [seen],
        `The page opens, and the background is ${off > 0 ? colour : name}.`,
      );
    }
    if (lacksBlockedFile(evidence, seen)) {
      return Ruling.unsure(
        `The background is ${colour}, but the marker blocked a file that may colour it.`,
      );
    }
    if (off <= leeway.unsure) {
      const nearly = isBlack ? 'very dark' : 'very near';
      return Ruling.unsure(`The background is ${colour}: ${nearly}, but not ${name}.`);
    }
    const call = isBlack ? 'background(0)' : `background('${name}')`;
    return Ruling.fail(
      [seen],
      `The background is ${colour}, not ${name}. Start each frame with ${call}, or fill the canvas with ${name}.`,
    );
  },
};
