import type { Input } from '../../rules/breaker/input';
import { keyGuide } from '../../view/dom';
import type { Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';
import { readInput, TWO_PLAYERS } from './controls';

/** `#two-player`: two paddles at one keyboard, or with a gamepad each. */
export class TwoPlayerScene extends BreakerScene {
  constructor(stage: Stage) {
    super(stage, [...stage.campaign.values()], { players: 2 });
  }

  protected override readInput(): Input[] {
    return this.game.paddles.map((paddle) =>
      readInput(this.stage, TWO_PLAYERS[paddle.player]!, paddle),
    );
  }

  protected override launchHint(): string {
    const server = this.game.balls.find((ball) => ball.hold)?.player;
    return server === 0 ? 'Player 1 serves: press W.' : 'Player 2 serves: press Space.';
  }

  protected override guide(): HTMLElement {
    return keyGuide([
      [['A', 'D', 'W'], 'Player 1, blue paddle'],
      [['←', '→', 'Space'], 'Player 2, orange paddle'],
      [['P'], 'Pause'],
    ]);
  }
}
