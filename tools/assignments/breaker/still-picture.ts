// A game that never moves may wait for something that was not tried, unless its code listens for nothing.
import type { Venue } from '../../marker/Checklist';
import { Ruling } from '../../marker/judge/Ruling';
import type { BreakoutEvidence } from './BreakoutEvidence';

const CODE = /\.([cm]?[jt]sx?|html?)$/i;
/** p5 listens for every sketch, and so does what the marker has built with it, which `~` marks. */
const HOLDS_P5 = /(^|\/)(~|p5([.-][^/]*)?\.js$)/;
/** Code that heeds a player has one of these words in it. */
const INPUT = /key|mouse|pointer|touch|click|button|input|gamepad|orientation/i;
/** Code with no clock can move nothing but a paddle, and that only if it names one of these events. */
const CLOCK = /anim|setInterval|setTimeout|\bp5\b/i;
const STEERING = /key(down|up|press)\b|mouse|pointer|touch(start|move)|input|gamepad|orientation/i;

export async function noteStillPicture(venue: Venue, evidence: BreakoutEvidence): Promise<void> {
  const tries = evidence.all('no-launch');
  const isStill = tries.length > 0 && tries.every((each) => each.isStill);
  const paths = venue.used.filter((path) => CODE.test(path) && !HOLDS_P5.test(path));
  if (!isStill || paths.length === 0 || evidence.answers || evidence.last('error')) return;
  const files = await Promise.all(paths.map((path) => venue.files.read(path)));
  if (files.includes(undefined)) return;
  const code = files.join('\n');
  const mayTick = CLOCK.test(code) || venue.used.some((path) => HOLDS_P5.test(path));
  if ((mayTick ? INPUT : STEERING).test(code)) return;
  evidence.observations.push({ type: 'still-picture' });
}

export function stillPicture(evidence: BreakoutEvidence): Ruling | undefined {
  const seen = evidence.last('still-picture');
  // A script that is missing may be the one that listens.
  if (!seen || evidence.missing.some((path) => CODE.test(path))) return undefined;
  return Ruling.fail(
    [seen],
    'The game is a still picture: nothing moves, and its code has no controls.',
  );
}
