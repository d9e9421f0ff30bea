import type p5 from 'p5';
import { overlaps, type Box } from '../../../algorithms';
import { FIELD } from '../../../Body';
import { FLOOR_Y } from '../../rules/breaker/field';
import type { Game } from '../../rules/game/Game';
import { Motion } from '../Motion';
import type { Sprites } from '../Sprites';
import { BrickLayer } from './BrickLayer';
import { BrickPainter } from './BrickPainter';
import type { Flourishes } from './Flourishes';

/** In the dark, a ball lights the bricks dimly within one radius and fully within a smaller one. */
const LAMP = [
  { radius: 84, brightness: 0.3 },
  { radius: 60, brightness: 1 },
];

/** Draws a game of Breaker on the canvas. */
export class FieldView {
  private readonly motion = new Motion();
  private readonly painter: BrickPainter;
  private readonly bricks: BrickLayer;

  constructor(private readonly sprites: Sprites) {
    this.painter = new BrickPainter(sprites);
    this.bricks = new BrickLayer(this.painter);
  }

  /** Call before each step, so that frames can be drawn between it and the last. */
  remember({ paddles, balls, rally }: Game): void {
    for (const bodies of [paddles, balls, rally.pickups, rally.bolts]) this.motion.remember(bodies);
  }

  draw(p: p5, game: Game, blend: number, flourishes?: Flourishes): void {
    const { sprites, motion } = this;
    const { pickups, bolts, traits } = game.rally;
    const paddles = game.paddles.map((paddle) => motion.at(paddle, blend));
    const balls = game.balls.map((ball) => motion.at(ball, blend));
    p.background(0);
    flourishes?.drawBehind(p);
    this.drawBricks(p, game, balls);
    flourishes?.drawBetween(p, game, paddles, blend);

    if (traits.hasFloor) sprites.draw('floor', { x: 0, y: FLOOR_Y, width: FIELD.width, height: 4 });
    for (const body of [...pickups, ...bolts]) sprites.draw(body.sprite, motion.at(body, blend));
    this.drawPaddles(p, game, paddles);
    for (const ball of balls) sprites.draw(traits.ballSprite, ball);
  }

  private drawBricks(p: p5, { level, options, rally }: Game, balls: readonly Box[]): void {
    // A classic game has one `image` for each brick, as in a student's port.
    if (options.classic) return this.painter.draw(p, level.bricks);
    // Before the serve there is light, so that the player can plan.
    if (!rally.traits.isDark || rally.awaitsServe) return this.bricks.draw(p, level);
    for (const { radius, brightness } of LAMP) {
      const lit = new Path2D();
      for (const { x, y } of balls)
        lit.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
      drawWithin(p, lit, () => this.bricks.draw(p, level), brightness);
    }
  }

  /** Where two paddles overlap, the first shows in the upper half and the second in the lower. */
  private drawPaddles(p: p5, game: Game, [first, second]: readonly Box[]): void {
    this.sprites.draw(game.paddles[0]!.sprite, first!);
    if (!second) return;
    const drawSecond = (): void => this.sprites.draw(game.paddles[1]!.sprite, second);
    if (!overlaps(first!, second)) return drawSecond();
    const { x, y, width, height } = first!;
    const allButItsTop = `M0 0H${FIELD.width}V${FIELD.height}H0zM${x} ${y}v${height / 2}h${width}V${y}z`;
    drawWithin(p, new Path2D(allButItsTop), drawSecond);
  }
}

function drawWithin(p: p5, outline: Path2D, draw: () => void, opacity = 1): void {
  const context = p.drawingContext as CanvasRenderingContext2D;
  context.save();
  context.clip(outline);
  context.globalAlpha = opacity;
  draw();
  context.restore();
}
