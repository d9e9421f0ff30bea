import { BUTTON } from '../../platform/Gamepads';
import type { KeyAction } from '../../formats/save/keys';
import type { Flight } from '../../rules/space-wars/Flight';
import type { PilotInput } from '../../rules/space-wars/input';
import { toDegrees } from '../../rules/geometry';
import { toRadians } from '../../../space-wars/rotation';
import { element } from '../../view/dom';
import { ONE_PLAYER, readSteering, roundMove } from '../breaker/controls';
import type { Stage } from '../Scene';
import { Dial } from './Dial';
import { HoldButton } from './HoldButton';
import { Slider } from './Slider';

/** A key reaches the full rate of turn after this many steps, so that a tap is a fine adjustment. */
const EASE_STEPS = 5;

/** The ship's controls in the page, joined with the keys and the gamepads into one input a step. */
export class Cockpit {
  readonly element: HTMLElement;
  private readonly heading = new Slider('Heading', {
    max: 360,
    step: 1,
    unit: '°',
    gameKeys: 'ArrowLeft ArrowRight ArrowUp ArrowDown',
  });
  private readonly dial = new Dial((degrees) => (this.heading.chosen = degrees));
  private readonly boost: HoldButton;
  private readonly fire: HoldButton;
  /** For how many steps a turning key has been down: negative for Left. */
  private turnSteps = 0;

  /** With no gun, whatever would fire boosts instead. */
  constructor(
    private readonly stage: Stage,
    private readonly hasGun: boolean,
  ) {
    this.boost = new HoldButton('Boost', stage.keyboard);
    this.fire = new HoldButton('Fire', stage.keyboard);
    const controls = hasGun
      ? [this.heading, this.dial, this.boost, this.fire]
      : [this.heading, this.boost];
    this.element = element(
      'div',
      { class: `cockpit compact${hasGun ? ' armed' : ''}` },
      ...controls.map((each) => each.element),
    );
  }

  /** Whether one of its buttons went down since the last step. */
  get wasPressed(): boolean {
    return this.boost.wasPressed || this.fire.wasPressed;
  }

  /** Call once a step. */
  read(): PilotInput {
    const boost = this.isHeld(
      this.boost,
      ['boost', 'otherLaunch'],
      [BUTTON.b, BUTTON.trigger, BUTTON.up],
    );
    const fire = this.isHeld(this.fire, ['launch'], [BUTTON.a, BUTTON.x]);
    const { chosen } = this.heading;
    this.heading.chosen = undefined;
    this.fire.light(fire);
    return {
      heading: chosen === undefined ? undefined : toRadians(chosen),
      turn: roundMove(this.readTurn()),
      ...(this.hasGun ? { boost, fire } : { boost: boost || fire }),
    };
  }

  endStep(): void {
    this.boost.endStep();
    this.fire.endStep();
  }

  release(): void {
    for (const button of [this.boost, this.fire]) {
      button.release();
      button.light(false);
    }
  }

  show({ ship }: Flight, hasFlame: boolean): void {
    const degrees = Math.round(toDegrees(ship.heading));
    this.heading.follow(degrees);
    this.dial.follow(this.heading.chosen ?? degrees);
    this.boost.light(hasFlame);
  }

  private isHeld(button: HoldButton, keys: KeyAction[], padButtons: number[]): boolean {
    const { keyboard, bindings, gamepads } = this.stage;
    return (
      button.isDown ||
      bindings.codes(keys).some((key) => keyboard.isDown(key)) ||
      gamepads.pads.some((pad) => padButtons.some((each) => pad.isDown(each)))
    );
  }

  private readTurn(): number {
    const turn = readSteering(this.stage, ONE_PLAYER);
    const way = Math.sign(turn);
    this.turnSteps = Math.sign(this.turnSteps) === way ? this.turnSteps + way : way;
    return turn * Math.min(Math.abs(this.turnSteps) / EASE_STEPS, 1);
  }
}
