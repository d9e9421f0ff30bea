import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { paddle as byArrows } from '../../breaker/items/paddle';
import type { TurnsEvidence } from '../sightings';

/** Breaker's item, whose reasons speak of the arrow keys. Here the mouse does as well. */
export const paddle: Item<TurnsEvidence> = {
  ...byArrows,

  judge(evidence) {
    const [ruling, seen] = [byArrows.judge!(evidence), evidence.paddle];
    if (ruling?.verdict !== 'fail' || seen?.control?.device !== 'mouse') return ruling;
    return Ruling.fail([seen], 'The paddle does not follow the mouse both ways.');
  },

  judgeGap(evidence) {
    const ruling = byArrows.judgeGap!(evidence);
    if (!ruling || !evidence.paddle) return ruling;
    const reason = 'The paddle is drawn, but neither the mouse nor the keys move it.';
    return Ruling.fail(evidence.all('stood-still'), reason);
  },
};
