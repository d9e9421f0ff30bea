import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import type { Observed } from '../sightings';
import { byMost } from './bearings';

/** Speeds within this share of each other are the same, as far as they can be measured. */
const SAME_SPEED = 0.07;
/** A ship that keeps the first share of its speed in a second coasts. One that keeps only the second does not. */
const KEPT = { enough: 0.9, tooLittle: 0.65 };
/** A course that changes by more degrees than this has changed. */
const SAME_COURSE = 20;

function ruleOnCoast(seen: Observed<'coasted'>): Ruling {
  const { kept, seconds, bend } = seen;
  const rate = kept ** (1 / seconds);
  if (kept > 1 + 3 * SAME_SPEED) {
    return Ruling.fail(
      [seen],
      'The ship goes on speeding up after the panel is let go. Stop boosting when the mouse comes up.',
    );
  }
  if (kept > 1 - SAME_SPEED || rate > KEPT.enough) {
    if (bend > SAME_COURSE) {
      return Ruling.unsure(
        `The ship’s course bends by ${Math.round(bend)}° as it coasts. Check that nothing slows or pulls it along one axis.`,
      );
    }
    return Ruling.pass(
      [seen],
      'The ship keeps its speed and its course after the panel is let go.',
    );
  }
  const reason = `The ship loses ${Math.round(100 * (1 - rate))}% of its speed in each second after the panel is let go.`;
  return rate < KEPT.tooLittle && kept < 1 - 2 * SAME_SPEED
    ? Ruling.fail([seen], `${reason} Nothing should slow it down.`)
    : Ruling.unsure(
        `${reason} The brief has no friction. Whether so little counts is for the instructor.`,
      );
}

export const inertia: Item<FlightEvidence> = {
  id: 'inertia',
  title: 'The ship coasts',
  needs: () => ['ship', 'boost'],
  unseen: 'The marker could not watch the ship coast for long enough to tell.',

  judge(evidence) {
    const turns = evidence.all('veered');
    if (turns.length > 0 && turns.every(({ angle }) => angle > SAME_COURSE)) {
      return Ruling.fail(
        turns,
        'The ship’s course follows its nose while it coasts. Keep a velocity in x and in y, which only the boosters change.',
      );
    }
    const ruling = byMost(evidence.all('coasted').map(ruleOnCoast));
    return ruling?.verdict === 'pass' && evidence.headings && turns.length === 0
      ? Ruling.unsure(
          'The ship keeps its speed, but the marker could not see whether it keeps its course when the nose turns.',
        )
      : ruling;
  },
};
