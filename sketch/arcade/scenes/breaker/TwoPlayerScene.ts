import { Pointer } from '../../platform/Pointer';
import type { Input } from '../../rules/breaker/input';
import { element, keyGuide } from '../../view/dom';
import type { Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';
import { readInput, TWO_PLAYERS } from './controls';

/** `#two-player`: two paddles at one keyboard or touch screen, or with a gamepad each. */
export class TwoPlayerScene extends BreakerScene {
  /** Player 1 has the mouse and the field. On a touch screen, player 2 has a pad of their own. */
  private readonly secondPointer: Pointer;

  constructor(stage: Stage) {
    super(stage, [...stage.campaign.values()], { players: 2 });
    const pad = element('div', { class: 'touch-pad second' }, 'Player 2: slide and tap here.');
    this.touchPad.textContent = 'Player 1: slide and tap here.';
    this.touchPad.after(pad);
    this.secondPointer = new Pointer(pad, pad);
  }

  override step(): void {
    if (this.secondPointer.wasTapped) this.isPaused = false;
    super.step();
    this.secondPointer.endStep();
  }

  protected override readInput(): Input[] {
    const devices = [this.stage, { ...this.stage, pointer: this.secondPointer }];
    return this.game.paddles.map((paddle) =>
      readInput(devices[paddle.player]!, TWO_PLAYERS[paddle.player]!, paddle),
    );
  }

  protected override launchHint(): string {
    const server = this.game.balls.find((ball) => ball.hold)?.player;
    return server === 0
      ? 'Player 1 serves: press W, or tap.'
      : 'Player 2 serves: press Space, or tap.';
  }

  protected override guide(): HTMLElement {
    return keyGuide([
      [['A', 'D', 'W'], 'Player 1, blue paddle'],
      [['←', '→', 'Space'], 'Player 2, orange paddle'],
      [['P'], 'Pause'],
    ]);
  }
}
