import { Pointer } from '../../platform/Pointer';
import type { Game } from '../../rules/game/Game';
import type { Input } from '../../rules/breaker/input';
import { touchPad } from '../../view/breaker/touch-pad';
import { element } from '../../view/dom';
import { controlGuide, launchHint, pressWords } from '../parts/hints';
import type { Stage } from '../Scene';
import { ONE_PLAYER, readInput, TWO_PLAYERS } from './controls';

/** The people at the paddles: how their input is read, and what they are told about it. */
export interface Players {
  readonly touchPads: HTMLElement[];
  /** A pointer of their own, besides the stage's. */
  readonly pointer?: Pointer;
  guide(): HTMLElement;
  read(game: Game): Input[];
  launchHint(game: Game): string;
}

export function onePlayer(stage: Stage): Players {
  return {
    touchPads: [touchPad()],
    guide: () =>
      controlGuide(stage, [
        { does: 'Move', keys: ['left', 'right'], mouse: 'Mouse', touch: 'Slide', gamepad: 'Stick' },
        { does: 'Launch', keys: ['launch'], mouse: 'Click', touch: 'Tap', gamepad: 'A' },
      ]),
    read: ({ paddles, options }) =>
      paddles.map((paddle) => readInput(stage, ONE_PLAYER, paddle, options.pointer)),
    launchHint: () => launchHint(stage),
  };
}

/** Two at one keyboard or touch screen, or with a gamepad each. */
export function twoPlayers(stage: Stage): Players {
  const firstPad = touchPad();
  firstPad.textContent = 'Player 1: slide and tap here.';
  // Player 1 has the mouse and the field. On a touch screen, player 2 has a pad of their own.
  const secondPad = element('div', { class: 'touch-pad second' }, 'Player 2: slide and tap here.');
  const pointer = new Pointer(secondPad, secondPad);
  const devices = [stage, { ...stage, pointer }];
  return {
    touchPads: [firstPad, secondPad],
    pointer,
    guide: () =>
      controlGuide(
        stage,
        TWO_PLAYERS.map(({ left, right, launch }, player) => ({
          does: `Player ${player + 1}, ${player === 0 ? 'blue' : 'orange'} paddle`,
          keys: [...left, ...right, ...launch],
          touch: player === 0 ? 'Field' : 'Orange pad',
          gamepad: `Gamepad ${player + 1}`,
        })),
      ),
    read: (game) =>
      game.paddles.map((paddle) =>
        readInput(devices[paddle.player]!, TWO_PLAYERS[paddle.player]!, paddle),
      ),
    launchHint(game) {
      const player = game.balls.find((ball) => ball.hold)?.player ?? 0;
      const [key] = TWO_PLAYERS[player]!.launch;
      // The mouse is player 1's.
      const needsKey = player === 1 && stage.devices.current === 'mouse';
      const how = needsKey ? `Press ${stage.bindings.label(key!)}` : pressWords(stage, key);
      return `Player ${player + 1} serves. ${how}.`;
    },
  };
}
