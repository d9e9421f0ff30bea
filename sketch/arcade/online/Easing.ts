import type { Body } from '../../Body';
import type { Game } from '../rules/game/Game';
import type { Point } from '../rules/geometry';

/** The part of a correction that is still to be made after each step. */
const LEFT_AFTER_STEP = 0.75;
/** Anything further off than this was put somewhere else, and should not be seen to glide. */
const LONGEST_GLIDE = 120;

function listsOf({ rally }: Game): Body[][] {
  return [rally.balls, rally.pickups, rally.bolts];
}

/** Spreads a correction over a few steps, so that the ball and the other paddle do not jump. */
export class Easing {
  private readonly drawn: Body[][];
  private readonly drawnPaddle: Point;
  private readonly wasHeld: boolean;
  private readonly errors = new Map<Body, Point & { drawn: Body }>();

  /** Make one before the correction, while `game` is as it was last drawn. */
  constructor(
    private readonly game: Game,
    private readonly partner: Body,
  ) {
    this.drawn = listsOf(game);
    this.drawnPaddle = { x: partner.x, y: partner.y };
    this.wasHeld = game.rally.awaitsServe;
  }

  /** Call when the game has been corrected, up to the step that was last drawn. */
  measure(): void {
    this.note(this.partner, this.partner, this.drawnPaddle);
    if (this.game.rally.awaitsServe && !this.wasHeld) return;
    listsOf(this.game).forEach((bodies, kind) => {
      const drawn = this.drawn[kind]!;
      if (drawn.length !== bodies.length) return;
      bodies.forEach((body, index) => this.note(body, drawn[index]!, drawn[index]!));
    });
  }

  /** Call after the next step. It changes only the picture: the next correction wipes it out. */
  apply(): void {
    this.shift(this.partner);
    for (const bodies of listsOf(this.game)) {
      bodies.forEach((body, index) => (bodies[index] = this.shift(body)));
    }
  }

  private note(body: Body, drawn: Body, was: Point): void {
    const [x, y] = [was.x - body.x, was.y - body.y];
    if (Math.abs(x) + Math.abs(y) < LONGEST_GLIDE) this.errors.set(body, { x, y, drawn });
  }

  /** Gives back the object that was drawn before, since the view follows things by identity. */
  private shift(body: Body): Body {
    const error = this.errors.get(body);
    if (!error) return body;
    const fade = (by: number): number => (Math.abs(by) < 0.1 ? 0 : by * LEFT_AFTER_STEP);
    return Object.assign(error.drawn, body, {
      x: body.x + fade(error.x),
      y: body.y + fade(error.y),
    });
  }
}
