import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { breakerSettings, SETTINGS } from '../settings';
import { measuredSizes, sizeText } from '../sizes';

export const sizes: Item<BreakoutEvidence> = {
  id: 'sizes',
  title: 'The field, the paddle and the bricks have the set sizes',
  isFurther: true,
  settings: [
    'fieldWidth',
    'fieldHeight',
    'paddleWidth',
    'paddleHeight',
    'ballSize',
    'brickWidth',
    'brickHeight',
  ],
  needs: () => ['paddle', 'bricks'],
  unseen: 'The marker could not pick out every part whose size is set.',

  judge(evidence) {
    const settings = breakerSettings(evidence.settings);
    // The brief gives the ball no size, so only a rubric's own is held against a port.
    const isSet = (part: string): boolean =>
      part !== 'ball' || settings.ballSize !== SETTINGS.ballSize.usual;
    const parts = measuredSizes(evidence).filter(({ part }) => isSet(part));
    const scenes = evidence.all('scene');
    const wrong = parts.filter(({ seen, isRight }) => seen && !isRight);
    const said = wrong.map(
      ({ part, seen, set }) => `The ${part} is ${sizeText(seen!)}, and should be ${sizeText(set)}.`,
    );
    if (wrong.length > 0 && parts.every(({ seen, isInProportion }) => !seen || isInProportion)) {
      return Ruling.unsure(
        `${said[0]} Everything is in proportion, as in a game that fits itself to the window.`,
      );
    }
    if (wrong.length > 0) return Ruling.fail(scenes, said.join(' '));
    if (parts.length === 0 || parts.some(({ seen }) => !seen)) return undefined;
    const all = parts.map(({ part, set }) => `the ${part} ${sizeText(set)}`);
    return Ruling.pass(scenes, `The sizes are as set: ${all.join(', ')}.`);
  },
};
