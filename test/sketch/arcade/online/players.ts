// Simulated players, who know only what their own page shows, and a count of their returns.
import { landingOf } from '../../../../sketch/arcade/rules/game/Autopilot';
import type { GameEvent, ReturnEvent } from '../../../../sketch/arcade/rules/breaker/events';
import { FIELD } from '../../../../sketch/Body';
import type { Game } from '../../../../sketch/arcade/rules/game/Game';
import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { campaign } from '../../../games';
import { World, type PageOptions } from './simulation';

export const CAMPAIGN = campaign();

/** 'halves': each covers a half, with 40 px of overlap. 'rivals': both go for every ball. */
export type Style = 'halves' | 'rivals';

/**
 * For each ball the player picks a point of the paddle, out to the very edge, and a moment to set
 * off: at once, or so late that the paddle is still moving as they meet. Between balls they wander.
 */
export function player(random: () => number, style: Style, device: 'keys' | 'mouse') {
  let plan = { aim: 0, spare: 0, rest: 0 };
  let wasFalling = false;
  let hasSetOff = false;
  return (game: Game, side: number) => {
    const paddle = game.paddles[side];
    const falling = game.balls.filter((ball) => ball.isFalling && ball.y < paddle.y);
    const landings = falling.map((ball) => landingOf(ball, game.rally.pace));
    const isMine = (x: number) => style === 'rivals' || (side === 0 ? x < 280 : x > 240);
    const landing = leastBy(
      landings.filter(({ x }) => isMine(x)),
      ({ steps }) => steps,
    );
    if (wasFalling !== !!landing || plan.rest === 0) {
      const rest = (FIELD.width / 2) * (side + 0.2 + 0.6 * random());
      plan = { aim: 2 * random() - 1, spare: random() < 0.5 ? Infinity : 12 * random(), rest };
      hasSetOff = false;
    }
    wasFalling = !!landing;

    let goal = plan.rest;
    if (landing) {
      const stance = landing.x - plan.aim * (paddle.width / 2 + 2);
      hasSetOff ||= landing.steps <= Math.abs(stance - paddle.centreX) / 5 + plan.spare;
      goal = hasSetOff ? stance : paddle.centreX;
    }
    const move = paddle.directionTo(goal);
    return { move: device === 'keys' ? Math.round(move) : move, launch: random() < 0.05 };
  };
}

type Logged = { step: number; event: GameEvent };

function returnsIn(log: Logged[]) {
  return log.filter(({ event }) => event.type === 'paddle') as {
    step: number;
    event: ReturnEvent;
  }[];
}

/**
 * Plays matches of the campaign, and compares the returns that each player saw with the server's.
 * One is upheld if the server's ball was returned there and then. It is exact if that was also by
 * the same paddle and at the same angle, and not by the other paddle getting nearer at the last.
 */
export function countReturns(
  seeds: number[],
  style: Style,
  link: PageOptions,
  secondsEach: number,
) {
  const count = {
    seen: 0,
    nearEdge: 0,
    upheld: 0,
    nearEdgeUpheld: 0,
    exact: 0,
    partners: 0,
    partnersUpheld: 0,
  };
  for (const seed of seeds) {
    const world = new World(seed);
    const { room, host, guest } = world.match(
      CAMPAIGN.slice(seed % CAMPAIGN.length),
      { ...link, play: player(world.random, style, 'keys') },
      { ...link, play: player(world.random, style, seed % 2 ? 'keys' : 'mouse') },
    );
    const { game } = room.match;
    const truth: Logged[] = [];
    const step = game.step.bind(game);
    game.step = (inputs) => {
      const events = step(inputs);
      for (const event of events) truth.push({ step: game.steps, event });
      return events;
    };
    world.until(() => game.isOver || game.steps > secondsEach * 60);

    const real = returnsIn(truth);
    for (const page of [host, guest]) {
      // The last few may not have reached the server when the count stops.
      for (const { step, event } of returnsIn(page.seen).filter(
        (each) => game.isOver || each.step < game.steps,
      )) {
        // A return that came to light in a correction is shown some steps after it happened.
        const same = real.filter(
          (each) =>
            each.step > step - 20 && each.step <= step + 2 && Math.abs(each.event.x - event.x) < 12,
        );
        if (event.player !== page.client.player) {
          count.partners++;
          if (same.length > 0) count.partnersUpheld++;
          continue;
        }
        const isUpheld = same.length > 0;
        const isExact = same.some(
          (each) => each.event.player === event.player && Math.abs(each.event.vx - event.vx) < 0.01,
        );
        const isNearEdge = Math.abs(event.offset) >= 0.8;
        count.seen++;
        count.exact += Number(isExact);
        count.upheld += Number(isUpheld);
        count.nearEdge += Number(isNearEdge);
        count.nearEdgeUpheld += Number(isNearEdge && isUpheld);
      }
    }
  }
  return count;
}
