// Turns evidence into a finding for each item.
import type { Finding } from '../Result';
import type { Evidence } from './Evidence';
import type { Item } from '../Item';
import { fatalFault, markersLimit, unansweredRequest } from './obstacles';
import { Ruling } from './Ruling';

/** What stopped the whole game, if anything did. It is a fail only if the page's own code did it. */
function obstacleIn(evidence: Evidence): Ruling | undefined {
  const limit = markersLimit(evidence);
  if (limit) return Ruling.unsure(limit.reason);
  const fault = fatalFault(evidence);
  if (fault?.verdict !== 'fail') return fault && Ruling.unsure(fault.reason);
  // A page that was caught in an endless loop could report nothing.
  const loop = evidence.stop === 'hang' ? [{ type: 'endless-loop' }] : [];
  const errors = (['error', 'crashed', 'flood'] as const).flatMap((type) => evidence.all(type));
  return Ruling.fail([...errors, ...loop], fault.reason);
}

/** A part that is missing is no proof of a fault if a late picture, a server or the marker's own answer may be why. */
function ruleOnGap(item: Item, evidence: Evidence): Ruling | undefined {
  const ruling = item.judgeGap?.(evidence);
  if (!ruling) return undefined;
  const asked = evidence.all('asked').find(({ isGuess }) => isGuess);
  if (asked) {
    return Ruling.unsure(
      `It was not drawn, but that may depend on the answer to “${asked.question}”, which the marker guessed.`,
    );
  }
  const request = unansweredRequest(evidence);
  if (request) return Ruling.unsure(`It was not drawn, but the game may wait for ${request}.`);
  if (!evidence.all('overview').some((overview) => overview.missedAPicture)) return ruling;
  return Ruling.unsure(
    'A picture is drawn before it has loaded, and never again, so it may show only after a reload. Wait for each picture to load before drawing it.',
  );
}

/** What an item made of the game when it last played it for itself. */
function playedRuling({ id }: Item, evidence: Evidence): Ruling | undefined {
  const seen = evidence.all('ruled').findLast(({ item }) => item === id);
  if (!seen) return undefined;
  if (seen.verdict === 'unsure') return Ruling.unsure(seen.reason);
  return Ruling[seen.verdict]([seen], seen.reason);
}

/** Rules on each of `items`, in the light of the others. */
export function judge(items: Item[], evidence: Evidence): Record<string, Finding> {
  const obstacle = obstacleIn(evidence);
  const tampered = evidence.last('tampered');

  const hindranceTo = (item: Item): Ruling | undefined => {
    for (const need of item.needs?.(evidence) ?? []) {
      if (need instanceof Ruling) return need.passedOn();
      const needed = items.find(({ id }) => id === need);
      const ruling = needed && rule(needed);
      if (ruling?.verdict === 'fail') return ruling.passedOn(need);
    }
    return undefined;
  };

  const rule = (item: Item): Ruling => {
    if (tampered) {
      return Ruling.unsure(
        `The page tampers with ${tampered.builtIn}, which can change what the marker sees. Read its code, and mark it by hand.`,
      );
    }
    if (evidence.all('overview').some(({ hasOwnClock }) => hasOwnClock)) {
      return Ruling.unsure(
        'A worker times the game, so the marker cannot step it. Mark it by hand.',
      );
    }
    const played = playedRuling(item, evidence);
    const own = played?.verdict === 'unsure' ? undefined : played;
    // What stopped the game elsewhere is no evidence on an instructor's check.
    const stopped = obstacle && item.isCheck ? Ruling.unsure(obstacle.reason) : obstacle;
    return (
      own ??
      item.judge?.(evidence) ??
      stopped ??
      ruleOnGap(item, evidence) ??
      hindranceTo(item) ??
      played ??
      Ruling.unsure(item.unseen)
    );
  };

  return Object.fromEntries(
    items.map((item) => {
      const { verdict, reason } = rule(item);
      return [item.id, { verdict, reason }];
    }),
  );
}
