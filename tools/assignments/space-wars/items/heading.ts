import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import { spread } from '../vectors';

/** A nose that turns through less than the first, in degrees, hardly turns. The second is enough. */
const RANGE = { hardly: 20, enough: 60 };

export const heading: Item<FlightEvidence> = {
  id: 'heading',
  title: 'The scroll bar turns the ship’s nose',
  needs: () => ['ship'],
  unseen: 'The marker found no scroll bar that turns the ship.',

  judge(evidence) {
    const seen = evidence.last('turned');
    if (!evidence.ship || !seen || seen.bar.by === 'keys') return undefined;
    if (seen.swings) {
      return Ruling.fail(
        [seen],
        'The scroll bar swings the ship about the field. Rotate its model about (0, 0), and only then move it to its place.',
      );
    }
    if (seen.keepsTurning) {
      return Ruling.unsure(
        'The scroll bar sets how fast the ship turns, and not where it points. Whether that counts is for the instructor.',
      );
    }
    const range = spread(seen.turns.map(({ angle }) => angle));
    if (range >= RANGE.enough) return Ruling.pass([seen], 'The scroll bar turns the ship’s nose.');
    const reason = `The whole scroll bar turns the ship by only ${Math.round(range)}°. Check its range, and whether its value is in degrees or radians.`;
    return range < RANGE.hardly ? Ruling.fail([seen], reason) : Ruling.unsure(reason);
  },

  judgeGap(evidence) {
    const seen = evidence.last('unturned');
    if (!evidence.ship || !seen) return undefined;
    if (seen.spins) {
      return Ruling.unsure(
        'The ship spins by itself, so the marker could not tell what the scroll bar does.',
      );
    }
    if (seen.looksChanged) {
      return Ruling.unsure(
        'The ship’s picture changes with the scroll bar, but the marker could not tell that it turns.',
      );
    }
    if (seen.bars === 'sure') {
      return Ruling.fail(
        [seen],
        'The scroll bar was moved along its range, and the ship did not turn. Read its value on every frame, and rotate the ship by it.',
      );
    }
    if (seen.bars === 'doubtful' || !evidence.answers) return undefined;
    const keys = evidence.last('turned')
      ? ' Keys turn the ship, but the brief asks for a scroll bar.'
      : '';
    return Ruling.fail([seen], `The page has no scroll bar.${keys}`);
  },
};
