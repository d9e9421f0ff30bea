import { Pointer } from '../../platform/Pointer';
import type { Game } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import { onePlayerKeys, touchPad } from '../../view/breaker/panel-parts';
import { element, keyGuide } from '../../view/dom';
import type { Stage } from '../Scene';
import { ONE_PLAYER, readInput, TWO_PLAYERS } from './controls';

/** The people at the paddles: how their input is read, and what they are told about it. */
export interface Players {
  readonly touchPads: HTMLElement[];
  readonly guide: HTMLElement;
  /** Whether a device of their own, which the pauser does not watch, was tapped. */
  readonly wasTapped?: boolean;
  read(game: Game): Input[];
  launchHint(game: Game): string;
  endStep?(): void;
}

export function onePlayer(stage: Stage): Players {
  return {
    touchPads: [touchPad()],
    guide: onePlayerKeys(),
    read: (game) => game.paddles.map((paddle) => readInput(stage, ONE_PLAYER, paddle)),
    launchHint: () => 'Press Space, click or tap to launch.',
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
    guide: keyGuide([
      [['A', 'D', 'W'], 'Player 1, blue paddle'],
      [['←', '→', 'Space'], 'Player 2, orange paddle'],
      [['P'], 'Pause'],
    ]),
    get wasTapped() {
      return pointer.wasTapped;
    },
    read: (game) =>
      game.paddles.map((paddle) =>
        readInput(devices[paddle.player]!, TWO_PLAYERS[paddle.player]!, paddle),
      ),
    launchHint: (game) =>
      game.balls.find((ball) => ball.hold)?.player === 0
        ? 'Player 1 serves: press W, or tap.'
        : 'Player 2 serves: press Space, or tap.',
    endStep: () => pointer.endStep(),
  };
}
