import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';

export const ship: Item<FlightEvidence> = {
  id: 'ship',
  title: 'A ship is drawn',
  unseen: 'The marker could not pick out a ship in what is drawn.',

  judge: ({ ship: seen }) => seen && Ruling.pass([seen], 'A ship is drawn.'),

  judgeGap(evidence) {
    const [seen, gap] = [evidence.last('ship'), evidence.last('no-ship')];
    if (seen?.isSure) {
      return Ruling.fail(
        [seen],
        'The ship is drawn in the colour of the background, so it cannot be seen.',
      );
    }
    if (!gap) return undefined;
    return Ruling.fail(
      [gap],
      'No ship is drawn. Check that every frame draws it, in pixels and not in shares of the field, and in a colour that shows.',
    );
  },
};
