import type p5 from 'p5';
import { ArcadeBall } from '../../rules/breaker/ArcadeBall';
import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import type { GameEvent } from '../../rules/breaker/events';
import { FIELD } from '../../../Body';
import type { Game } from '../../rules/breaker/Game';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import type { Box } from '../../../algorithms';
import type { Point } from '../../rules/geometry';
import { Captions } from '../Captions';
import { Sparks } from '../Sparks';
import type { Sprites } from '../Sprites';
import { drawSquares } from '../squares';

const BANNER_Y = 270;
const TRAIL_STEPS = 7;
const GLOW_STEPS = 14;
const PLAYER_COLOURS = [
  [34, 211, 238],
  [255, 165, 46],
] as const;

/** Everything on the field that is only for feel. `#classic` has none of it. */
export class Flourishes {
  readonly captions = new Captions(FIELD.width, BANNER_Y);
  private readonly sparks = new Sparks(0.08);
  /** The centres of the balls at each recent step, newest first. */
  private trail: Point[][] = [];
  /** For each paddle, the steps left of its flash. */
  private readonly glow = [0, 0];

  constructor(
    private readonly sprites: Sprites,
    private readonly isCalm: () => boolean,
  ) {}

  step(game: Game, events: readonly GameEvent[], combo: number): void {
    this.sparks.step();
    this.captions.step(game.phase === 'ready');
    for (const { player } of game.paddles) this.glow[player] = Math.max(0, this.glow[player]! - 1);
    const flying = game.isOver || this.isCalm() ? [] : game.balls.filter((ball) => !ball.hold);
    const centres = flying.map((ball) => ({ x: ball.centreX, y: ball.centreY }));
    this.trail = [centres, ...this.trail.slice(0, TRAIL_STEPS - 1)];
    for (const event of events) this.react(event, game, combo);
  }

  /** Under the bricks, so that no word ever hides one. */
  drawBehind(p: p5): void {
    this.captions.draw(p, this.isCalm());
  }

  /** Over the bricks, and under the paddles and balls. */
  drawBetween(p: p5, game: Game, paddles: readonly Box[], blend: number): void {
    this.sparks.draw(p, blend);
    this.drawTrail(p, game.rally.fiery);
    paddles.forEach((paddle, player) => this.drawGlow(p, paddle, player));
    this.drawMagnet(p, game);
  }

  private react(event: GameEvent, game: Game, combo: number): void {
    if (event.type === 'brick') {
      const { x, y, id, hp } = event.brick;
      const centre = { x: x + ArcadeBrick.WIDTH / 2, y: y + ArcadeBrick.HEIGHT / 2 };
      this.burst(centre, this.sprites.colour(id), hp === 0 ? 8 : 3);
      if (combo % 5 === 0 && combo > 0)
        this.captions.add(`Combo ×${combo}`, { ...centre, y: y + 34 });
    } else if (event.type === 'paddle' || event.type === 'launch' || event.type === 'catch') {
      this.glow[event.player] = GLOW_STEPS;
    } else if (event.type === 'powerUp') {
      const paddle = game.paddles[event.player]!;
      this.glow[event.player] = GLOW_STEPS;
      this.captions.add(POWER_UPS[event.kind].label, { x: paddle.centreX, y: paddle.y - 16 });
    } else if (event.type === 'ballLost') {
      this.burst({ x: event.x, y: FIELD.height }, '#f0433f', 8);
    } else if (event.type === 'help') {
      this.captions.add('Magnet on', { x: FIELD.width / 2, y: 320 });
    }
  }

  private burst(at: Point, colour: string, count: number): void {
    if (!this.isCalm()) this.sparks.burst(at, colour, count);
  }

  private drawTrail(p: p5, isFiery: boolean): void {
    // From the step before last, since the ball itself is drawn a little behind the latest.
    for (let age = 1; age < this.trail.length; age++) {
      const strength = 1 - age / TRAIL_STEPS;
      const size = (ArcadeBall.SIZE - 1) * (0.4 + 0.6 * strength);
      const colour = isFiery
        ? `rgb(255 130 30 / ${0.86 * strength})`
        : `rgb(120 190 255 / ${0.43 * strength})`;
      drawSquares(p, this.trail[age]!, size, colour);
    }
  }

  /** A halo, not a squash: the paddle must be seen at the size that it really is. */
  private drawGlow(p: p5, { x, y, width, height }: Box, player: number): void {
    const strength = this.glow[player]! / GLOW_STEPS;
    if (strength === 0) return;
    const spread = this.isCalm() ? 2 : 2 + 5 * (1 - strength);
    const [red, green, blue] = PLAYER_COLOURS[player]!;
    p.noStroke();
    p.fill(red, green, blue, 150 * strength);
    p.rect(x - spread, y - spread, width + 2 * spread, height + 2 * spread, 3 + spread);
  }

  private drawMagnet(p: p5, game: Game): void {
    const brick = game.rally.magnet.targetIn(game.level);
    if (!brick) return;
    const ripple = this.isCalm() ? 0.3 : 1 - (game.steps % 40) / 40;
    p.noFill();
    p.stroke(34, 211, 238, 255 * (1 - 0.8 * ripple));
    p.strokeWeight(1);
    p.circle(brick.centreX, brick.centreY, 26 + 22 * ripple);
  }
}
