// A game that never moves may wait for something that was not tried, unless its code listens for nothing.
import type { Venue } from '../../marker/Checklist';
import { Ruling } from '../../marker/judge/Ruling';
import type { BreakoutEvidence } from './BreakoutEvidence';

const CODE = /\.([cm]?[jt]sx?|html?)$/i;
/** p5 listens for every sketch, and so does what the marker has built with it, which `~` marks. */
const HOLDS_P5 = /(^|\/)(~|p5([.-][^/]*)?\.js$)/;
/** Code that heeds a player has one of these words in it. */
const INPUT = /key|mouse|pointer|touch|click|button|input|gamepad|orientation/i;

export async function noteStillPicture(venue: Venue, evidence: BreakoutEvidence): Promise<void> {
  const tries = evidence.all('no-launch');
  const isStill = tries.length > 0 && tries.every((each) => each.isStill);
  const paths = venue.used.filter((path) => CODE.test(path) && !HOLDS_P5.test(path));
  if (!isStill || paths.length === 0 || evidence.answers || evidence.last('error')) return;
  for (const path of paths) {
    const code = await venue.files.read(path);
    if (!code || INPUT.test(code.toString())) return;
  }
  evidence.observations.push({ type: 'still-picture' });
}

export function stillPicture(evidence: BreakoutEvidence): Ruling | undefined {
  const seen = evidence.last('still-picture');
  // A script that is missing may be the one that listens.
  if (!seen || evidence.missing.some((path) => CODE.test(path))) return undefined;
  return Ruling.fail(
    [seen],
    'The game is a still picture: nothing moves, and its code reads no key and no mouse.',
  );
}
