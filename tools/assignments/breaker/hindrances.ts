// What kept a game that runs from being played: a menu, or its ball.
import { WINNING } from '../../marker/observations';
import type { Evidence } from '../../marker/judge/Evidence';
import { Ruling } from '../../marker/judge/Ruling';

/** A longer line that speaks of winning is an instruction, and not the end of a game. */
const LONGEST_ANNOUNCEMENT = 25;
/** One ball that flies out may have been mistaken for something else. */
const ESCAPES_THAT_PROVE = 2;

export function menuInTheWay(evidence: Evidence): Ruling | undefined {
  const isPlaying = evidence.paddle?.control || evidence.last('ball');
  if (isPlaying) return undefined;
  // Whatever went wrong may have followed from a wrong answer.
  const question = evidence.last('asked')?.question;
  if (question !== undefined)
    return Ruling.unsure(`The marker did not get past the question “${question}”.`);
  if (evidence.last('error') || evidence.last('flood') || evidence.stop) return undefined;
  const overview = evidence.all('overview');
  if (overview.length > 0 && overview.every(({ menu }) => menu)) {
    return Ruling.unsure('The marker did not get past the buttons that stand over the game.');
  }
  const words = overview.flatMap((each) => each.words);
  const isOver = words.some((line) => WINNING.test(line) && line.length < LONGEST_ANNOUNCEMENT);
  if (isOver || words.length === 0 || evidence.most('plain') > 0) return undefined;
  return Ruling.unsure(`The marker did not get past the screen that says “${words[0]}”.`);
}

/** Why no ball was seen in flight. A ball that stays put may wait for something that was not tried. */
export function ballFault(evidence: Evidence): Ruling | undefined {
  const seen = evidence.last('no-launch');
  if (!seen || evidence.last('ball')) return undefined;
  const tried = seen.triedSpace ? 'Space was tried, and launched nothing. ' : '';
  if (evidence.gaps('ball').length > 0) {
    return Ruling.fail(evidence.gaps('ball'), `No ball is drawn. ${tried}`.trim());
  }
  return Ruling.unsure(
    seen.stirred
      ? `${tried}Things change on the canvas, but the marker could not pick out a ball.`
      : `${tried}The marker found no way to set a ball off. The brief launches it with Space.`,
  );
}

export function wallFault(evidence: Evidence): Ruling | undefined {
  const escapes = evidence.all('escaped');
  if (escapes.length < ESCAPES_THAT_PROVE) return undefined;
  return Ruling.fail(
    escapes,
    `The ball flies out by the ${escapes[0]!.side} of the canvas, and should rebound there.`,
  );
}
