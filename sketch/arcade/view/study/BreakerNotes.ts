import type p5 from 'p5';
import { formatNumber } from '../../formats/wording';
import { ArcadeBall } from '../../rules/breaker/ArcadeBall';
import type { GameEvent, ReturnEvent } from '../../rules/breaker/events';
import { FIELD } from '../../../Body';
import type { Forecast } from '../../rules/game/Forecast';
import type { Game } from '../../rules/game/Game';
import { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';
import { clamp } from '../../../algorithms';
import type { Point } from '../../rules/geometry';
import { seconds } from '../../rules/time';
import { drawArrow, drawLabel, INK, type ColourKey } from './marks';

/** The velocity's arrow is as long as this many steps of travel. */
const ARROW_STEPS = 7;
const CONTACT_STEPS = seconds(2);
const MOST_CONTACTS = 12;

export const BREAKER_COLOURS: ColourKey = [
  [INK.box, 'Bounding boxes'],
  [INK.velocity, 'Movement'],
  [INK.path, 'The path ahead'],
  [INK.contact, 'Recent contacts'],
];

/** A return, with the paddle as it then was. */
type Return = ReturnEvent & { centreX: number; width: number };

interface Contact extends Point {
  label: string;
}

/** A ball's contact, named by the axis that it turned. */
function contactOf(event: GameEvent): Contact | undefined {
  if (event.type === 'paddle') return { ...event, label: `t = ${formatNumber(event.offset)}` };
  if (event.type !== 'wall' && event.type !== 'brick') return undefined;
  const axes = [event.turnX && 'x', event.turnY && 'y'].filter(Boolean).join('+');
  return axes ? { ...event, label: axes } : undefined;
}

/** The study view of Breaker: marks on the field, and the sums behind the last return. */
export class BreakerNotes {
  private contacts: (Contact & { step: number })[] = [];
  /** The last return of each ball, with the latest at the end. */
  private returns: { ball: ArcadeBall; last: Return }[] = [];

  constructor(private readonly game: Game) {}

  /** Call after each step. */
  note(events: readonly GameEvent[]): void {
    for (const event of events) {
      const contact = contactOf(event);
      if (contact)
        this.contacts = [
          ...this.contacts.slice(1 - MOST_CONTACTS),
          { ...contact, step: this.game.steps },
        ];
      if (event.type === 'paddle' || event.type === 'launch') this.noteReturn(event);
    }
  }

  draw(p: p5, forecast: Forecast): void {
    const { level, paddles, balls, rally, steps } = this.game;
    p.push();
    p.noStroke();
    p.fill(INK.path);
    for (const { x, y } of forecast.path) p.rect(x - 0.5, y - 0.5, 1, 1);

    p.noFill();
    p.stroke(INK.box);
    p.strokeWeight(0.6);
    for (const box of [...level.bricks, ...paddles, ...balls, ...rally.pickups, ...rally.bolts]) {
      p.rect(box.x, box.y, box.width, box.height);
    }
    for (const { centreX, y, height } of paddles) p.line(centreX, y - 3, centreX, y + height + 3);

    const coming = forecast.events.flatMap((event) => contactOf(event) ?? []);
    const recent = this.contacts.filter(({ step }) => steps - step < CONTACT_STEPS).reverse();
    const labelled: Point[] = [];
    for (const contact of recent) drawContact(p, contact, INK.contact, labelled);
    for (const contact of coming.slice(0, MOST_CONTACTS))
      drawContact(p, contact, INK.path, labelled);
    const scale = rally.pace * ARROW_STEPS;
    for (const each of balls) {
      const { vx, vy } = rally.magnet.foresee(each, level);
      drawArrow(p, { x: each.centreX, y: each.centreY }, vx * scale, vy * scale, INK.velocity);
    }
    const { ball } = this.followed();
    if (ball && balls.length > 1) {
      p.noFill();
      p.stroke(INK.velocity);
      p.circle(ball.centreX, ball.centreY, 4 * ball.width);
    }
    p.pop();
  }

  readout(): string[] {
    const n = formatNumber;
    // Three places, or five times the t shown would not always be the vx shown.
    const t = (value: number): string => formatNumber(value, 3);
    const { ball, last } = this.followed();
    const now = ball ? this.describeBall(ball) : ['no ball', '', ''];
    if (!last) return [...now, 'No return yet.', '', '', '', '', ''];

    const { x, centreX, width, offset, vx, vy } = last;
    const { RETURN_SPEED, LEAST_RISE } = ArcadePaddle;
    const ballCentre = x + ArcadeBall.SIZE / 2;
    const raw = (ballCentre - centreX) / (width / 2);
    return [
      ...now,
      'Last return:',
      `t  = (${n(ballCentre)} − ${n(centreX)}) / ${n(width / 2)}`,
      `   = ${t(raw)}${Math.abs(raw) > 1 ? `, held to ${t(offset)}` : ''}`,
      `vx = lerp(0, ${RETURN_SPEED}, ${t(offset)}) = ${n(vx)}`,
      `vy = −max(${LEAST_RISE}, lerp(${RETURN_SPEED}, 0, ${t(Math.abs(offset))}))`,
      `   = ${n(vy)}`,
    ];
  }

  private noteReturn(event: ReturnEvent): void {
    const { balls, paddles } = this.game;
    // A ball stays where it was returned for the rest of that step.
    const ball = balls.find(({ x, y, vx }) => x === event.x && y === event.y && vx === event.vx);
    if (!ball) return;
    const { centreX, width } = paddles[event.player]!;
    const others = this.returns.filter((each) => each.ball !== ball && balls.includes(each.ball));
    this.returns = [...others, { ball, last: { ...event, centreX, width } }];
  }

  /** The ball that the numbers are about: of those in play, the one that was returned last. */
  private followed(): { ball?: ArcadeBall; last?: Return } {
    const { balls } = this.game;
    if (balls.length === 0) return { last: this.returns.at(-1)?.last };
    return this.returns.findLast(({ ball }) => balls.includes(ball)) ?? { ball: balls[0] };
  }

  /** The magnet first adds its pull to the velocity. A slow or fast ball then travels a multiple of that. */
  private describeBall(ball: ArcadeBall): string[] {
    const { balls, rally, level } = this.game;
    const { x, y, vx, vy } = ball;
    const next = rally.magnet.foresee(ball, level);
    const pair = (a: number, b: number): string => `(${formatNumber(a)}, ${formatNumber(b)})`;
    const pace = rally.pace === 1 ? '' : `${formatNumber(rally.pace, 3)}·`;
    const moves = `moves    ${pair(next.vx * rally.pace, next.vy * rally.pace)}`;
    const lines = [
      `ball     ${pair(x, y)}${balls.length > 1 ? ', ringed' : ''}`,
      `velocity ${pair(vx, vy)}`,
    ];
    if (!rally.magnet.isOn) return [...lines, pace ? `${moves} = ${pace}v` : moves];
    const pull = `magnet   ${pair(next.vx - vx, next.vy - vy)}, its pull`;
    return [...lines, pull, moves, `       = ${pace}(velocity + pull)`];
  }
}

/** `labelled` holds the places of the labels so far. One that would cover another is left out. */
function drawContact(p: p5, { x, y, label }: Contact, colour: string, labelled: Point[]): void {
  p.noFill();
  p.stroke(colour);
  p.strokeWeight(0.8);
  p.rect(x, y, ArcadeBall.SIZE, ArcadeBall.SIZE);
  const halfWidth = 3 * label.length + 2;
  const at = { x: clamp(x + 2, halfWidth, FIELD.width - halfWidth), y: y + (y > 350 ? 24 : 13) };
  if (
    labelled.some(
      (other) => Math.abs(other.x - at.x) < 2 * halfWidth && Math.abs(other.y - at.y) < 11,
    )
  )
    return;
  labelled.push(at);
  drawLabel(p, label, at, colour);
}
