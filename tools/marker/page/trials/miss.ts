// Lets the ball fall past the paddle, and watches what that costs.
import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { FIELD_HEIGHT, type Ending } from '../../observations';
import { perform, SPACE } from '../play/actions';
import { dodge, swipe } from '../play/dodging';
import { SeenGame } from '../play/SeenGame';
import { push } from '../play/opening';
import type { Visit } from '../Visit';
import type { Track } from '../watch/Tracker';
import { abruptEnding, newMessage, type Since } from './endings';

/** One rebound from the floor may be a shield, or a new ball served from close by. */
const FLOOR_PROOFS = 3;
/** No game serves from higher up than this. */
const WRAP_HEIGHT = 20;
const MOST_LIVES = 10;
const MOST_CONTACTS = 12;
const LONGEST_RALLY_SECONDS = 120;
const AFTERMATH_SECONDS = 6;

/** The numbers beside a word for lives, and the count of whatever else might stand for them. */
function livesShown({ words, stage }: Visit): number {
  const text = words.readNow(stage.captions).join('\n');
  const count = /(?:li[fv]es?|balls?|turns?|tries|[♥❤])\W{0,4}(?:left|remaining)?\W{0,4}?(-?\d+)/i;
  const hearts = text.match(/[♥❤●]/g)?.length ?? 0;
  return hearts + Number((count.exec(text) ?? /(\d+) (?:li[fv]es?|balls?)/i.exec(text))?.[1] ?? 0);
}

async function paddleAnswers(match: SeenGame): Promise<boolean> {
  const { paddle, steering, visit } = match;
  const start = paddle.x;
  const moved = (): boolean => Math.abs(paddle.x - start) > 1;
  for (const x of [visit.stage.width, 0]) {
    await match.until(0.5, () => (steering.toward(x), moved()));
    steering.hold(0);
  }
  return moved();
}

async function aftermath(
  match: SeenGame,
  lost: Track,
  since: Since,
  lives: number,
): Promise<Ending> {
  const { visit, balls } = match;
  const newBall = (): Track | undefined =>
    balls.all.find(
      (ball) =>
        ball.bornAt > lost.bornAt &&
        balls.frame - ball.bornAt > 4 &&
        visit.frames - (balls.frame - ball.bornAt) >= since.frame &&
        balls.isFamiliar(ball) &&
        ball.shape.y < match.paddle.bottom,
    ) ?? (!lost.missingFor && lost.shape.y < match.paddle.top ? lost : undefined);
  const plain = (): Ending | undefined => abruptEnding(visit, since) ?? newMessage(visit, since);
  const costALife = (): boolean => lives <= MOST_LIVES && livesShown(visit) < lives;

  await match.until(AFTERMATH_SECONDS, () => plain() ?? newBall());
  const served = newBall();
  if (served) await match.until(0.3, plain);
  const ending = plain();
  if (ending) return ending;
  if (costALife()) return { by: 'life' };
  if (served) return { by: served.origin.y < WRAP_HEIGHT ? 'wrap' : 'reset' };
  if (visit.crash) return { by: 'error', words: visit.crash };

  const fallsOn = lost.moving && lost.missingFor === 0 && visit.paintedAt === visit.frames;
  const canMove = visit.plan.paddle?.control;
  if (canMove ? !(await paddleAnswers(match)) : !fallsOn) return plain() ?? { by: 'freeze' };
  if (fallsOn) return { by: 'nothing' };
  await perform(visit, visit.plan.ball!.launch.at(-1) ?? SPACE, () => match.frame());
  if (await match.until(1.5, newBall)) return { by: 'reset' };
  return { by: lost.missingFor === 0 ? 'rests' : 'nothing' };
}

export async function missBall(visit: Visit): Promise<void> {
  const match = new SeenGame(visit, visit.plan.ball!);
  const { paddle, attempt, trial } = visit.plan;
  const from = attempt > 0 ? visit.stage.width * (0.15 + 0.7 * visit.random()) : undefined;
  if (!(await match.serve(from))) return;

  const until = visit.seconds + LONGEST_RALLY_SECONDS;
  let since: Since = { frame: visit.frames, dialogs: visit.incidents.dialogs.length };
  let lives = livesShown(visit);
  let [contacts, floors] = [0, 0];
  while (contacts < MOST_CONTACTS && visit.seconds < until) {
    if (paddle) (contacts === 0 && trial === 'paddle' ? swipe : dodge)(match);
    // A paddle that is not drawn may still be there: leave it for one return, then move it off.
    else if (contacts > 0) push(visit, 'arrows', attempt % 2 ? 1 : -1);
    const wasDeciding = match.isDeciding;
    if (!wasDeciding) since = { frame: visit.frames, dialogs: visit.incidents.dialogs.length };
    const lowest = leastBy(match.balls.flying, ({ shape }) => -shape.y);
    await match.frame();
    if (match.isDeciding && !wasDeciding && visit.frames > since.frame) {
      lives = Math.max(lives, livesShown(visit));
    }

    for (const { outcome, glued, lowest: turnedAt } of match.settled) {
      contacts++;
      // Such a ball may never come down.
      if (outcome === 'flat' || (glued && outcome !== 'returned')) return;
      if (outcome === 'floor' && !paddle && turnedAt < FIELD_HEIGHT - 15) {
        visit.report({ type: 'unseen-return' });
      } else if (outcome === 'floor') {
        if (floors === 0) await visit.picture('loss');
        if (++floors === FLOOR_PROOFS) return;
      }
    }

    const abrupt = abruptEnding(visit, since);
    if (lowest && match.isMissing(lowest) && (match.ended || abrupt)) {
      const ending = abrupt ?? (await aftermath(match, lowest, since, lives));
      visit.report({ type: 'missed', ending });
      return visit.picture('loss');
    }
    const side = match.ended && match.escapeOf(match.ended);
    if (side) return visit.report({ type: 'escaped', side });
    if (match.ended && !(await match.serve())) return;
  }
}
