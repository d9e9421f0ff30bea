import type p5 from 'p5';
import { ArcadeBall } from '../../rules/breaker/ArcadeBall';
import { ArcadeBrick, type BrickReport } from '../../rules/breaker/ArcadeBrick';
import type { GameEvent } from '../../rules/breaker/events';
import { FIELD } from '../../../Body';
import { FLOOR_Y } from '../../rules/breaker/field';
import type { Game } from '../../rules/game/Game';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import type { Box } from '../../../algorithms';
import type { Point } from '../../rules/geometry';
import { Captions } from '../Captions';
import { Layer } from '../Layer';
import { Sparks } from '../Sparks';
import type { Sprites } from '../Sprites';
import { drawSquares } from '../squares';
import { paintBackdrop, type Backdrop } from './backdrops';
import { Flashes } from './Flashes';

const BANNER_Y = 270;
const TRAIL_STEPS = 7;
const GLOW_STEPS = 14;
const PLAYER_COLOURS = [
  [34, 211, 238],
  [255, 165, 46],
] as const;
/** Light closes in on a brick that gains something, and spreads from one that is found. */
const BRICK_FLASHES = {
  heal: { colour: '#ffffff', spread: -7 },
  grow: { colour: '#8cf59a', spread: -3 },
  reveal: { colour: '#cdb8ff', spread: 9 },
};
const COMBO_CHEER = 5;

/** Everything on the field that is only for feel. `#classic` has none of it. */
export class Flourishes {
  readonly captions = new Captions(FIELD.width, BANNER_Y);
  private readonly sparks = new Sparks(0.08);
  private readonly flashes = new Flashes();
  private scenery?: { backdrop: Backdrop; layer: Layer };
  /** The centres of the balls at each recent step, newest first. */
  private trail: Point[][] = [];
  /** For each paddle, the steps left of its flash. */
  private readonly glow = [0, 0];
  private lastCombo = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly isCalm: () => boolean,
  ) {}

  /** Without a backdrop the field is black. */
  setBackdrop(backdrop?: Backdrop): void {
    if (backdrop === this.scenery?.backdrop) return;
    this.scenery = backdrop && { backdrop, layer: new Layer('backdrop', FIELD) };
  }

  step(game: Game, events: readonly GameEvent[]): void {
    this.flashes.step();
    this.sparks.step();
    this.captions.step(game.phase === 'ready');
    for (const { player } of game.paddles) this.glow[player] = Math.max(0, this.glow[player]! - 1);
    const flying = game.isOver || this.isCalm() ? [] : game.balls.filter((ball) => !ball.hold);
    const centres = flying.map((ball) => ({ x: ball.centreX, y: ball.centreY }));
    this.trail = [centres, ...this.trail.slice(0, TRAIL_STEPS - 1)];
    for (const event of events) this.react(event, game);
    this.cheer(game, events);
  }

  /** Under the bricks, so that no word ever hides one. */
  drawBehind(p: p5): void {
    if (this.scenery) {
      const { backdrop, layer } = this.scenery;
      if (layer.fit(p))
        layer.repaint({ x: 0, y: 0, ...FIELD }, (pen) => paintBackdrop(pen, backdrop));
      layer.draw(p);
    }
    this.captions.draw(p, this.isCalm());
  }

  /** Over the bricks, and under the paddles and balls. */
  drawBetween(p: p5, game: Game, paddles: readonly Box[], blend: number): void {
    const { traits } = game.rally;
    this.flashes.draw(p, this.isCalm());
    this.sparks.draw(p, blend);
    this.drawTrail(p, traits.fiery || traits.blasts);
    paddles.forEach((paddle, player) => {
      this.drawGlow(p, paddle, player);
      if (game.rally.traitsOf(player).isFrozen) drawIce(p, paddle);
    });
    this.drawMagnet(p, game);
  }

  private react(event: GameEvent, game: Game): void {
    if (event.type === 'brick') {
      const { id, hp } = event.brick;
      this.burst(centreOf(boxOf(event.brick)), this.sprites.colour(id), hp === 0 ? 8 : 3);
    } else if (event.type === 'explosion') {
      this.flashes.add(event, '#ffb23c', 10);
      this.burst(centreOf(event), '#ffe9a8', 10, 2.6);
    } else if (event.type === 'heal' || event.type === 'grow' || event.type === 'reveal') {
      const { colour, spread } = BRICK_FLASHES[event.type];
      this.flashes.add(boxOf(event.brick), colour, spread);
    } else if (event.type === 'floor') {
      this.flashes.add({ x: event.x - 18, y: FLOOR_Y, width: 40, height: 3 }, '#22d3ee', 8);
    } else if (event.type === 'recall') {
      this.captions.add('Ball returned', { x: FIELD.width / 2, y: 320 });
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

  /** An explosion breaks many bricks at once, so a combo may leap past the count that is cheered. */
  private cheer({ rally, options }: Game, events: readonly GameEvent[]): void {
    const { count, multiplier } = rally.combo;
    const hasRisen = Math.floor(count / COMBO_CHEER) > Math.floor(this.lastCombo / COMBO_CHEER);
    this.lastCombo = count;
    const hit = hasRisen && events.find((event) => event.type === 'brick');
    if (!hit) return;
    const { x, y } = centreOf(boxOf(hit.brick));
    const isTop = count >= COMBO_CHEER * rally.traits.mostMultiplier;
    const text = options.combos && !isTop ? `Points ×${multiplier}` : `Combo ×${count}`;
    this.captions.add(text, { x, y: y + 34 });
  }

  private burst(at: Point, colour: string, count: number, speed?: number): void {
    if (!this.isCalm()) this.sparks.burst(at, colour, count, speed);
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

function drawIce(p: p5, { x, y, width, height }: Box): void {
  p.stroke(255);
  p.strokeWeight(1);
  p.fill(170, 225, 255, 170);
  p.rect(x - 4, y - 4, width + 8, height + 8);
}

function boxOf({ x, y, width = ArcadeBrick.WIDTH, height = ArcadeBrick.HEIGHT }: BrickReport): Box {
  return { x, y, width, height };
}

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
