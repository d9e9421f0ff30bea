// Turns evidence into a finding for each item.
import { forEachItem, ITEMS, type Finding, type ItemId } from '../../assignments/breaker/checklist';
import type { Evidence } from './Evidence';
import type { Item } from './Item';
import { fatalFault, markersLimit } from './obstacles';
import { ballFault, menuInTheWay, wallFault } from '../../assignments/breaker/hindrances';
import { Ruling, type Proof } from './Ruling';

/** What stopped the whole game, if anything did. It is a fail only if the page's own code did it. */
function obstacleIn(evidence: Evidence): Ruling | undefined {
  const limit = markersLimit(evidence) ?? menuInTheWay(evidence);
  if (limit) return Ruling.unsure(limit.reason);
  const fault = fatalFault(evidence);
  if (fault?.verdict !== 'fail') return fault && Ruling.unsure(fault.reason);
  const proof: Proof = [
    ...(['error', 'crashed', 'flood'] as const).flatMap((type) => evidence.all(type)),
    ...(evidence.stop === 'hang' ? [{ type: 'endless-loop' } as const] : []),
  ];
  return Ruling.fail(proof, fault.reason);
}

/** A part that is missing is no proof of a fault while it may be a picture that loaded too late. */
function ruleOnGap(item: Item, evidence: Evidence): Ruling | undefined {
  const ruling = item.judgeGap?.(evidence);
  if (!ruling || !evidence.all('overview').some((overview) => overview.missedAPicture))
    return ruling;
  return Ruling.unsure(
    'A picture is drawn before it has loaded, and never again, so it may show only after a reload. Wait for each picture to load before drawing it.',
  );
}

export function judge(evidence: Evidence): Record<ItemId, Finding> {
  const obstacle = obstacleIn(evidence);

  const rule = (id: ItemId): Ruling => {
    const item = ITEMS[id];
    const own = item.judge(evidence) ?? obstacle ?? ruleOnGap(item, evidence);
    if (own || !item.needsBall) return own ?? Ruling.unsure(item.unseen);

    const ball = ballFault(evidence);
    if (ball) return ball.passedOn();
    const need = item.needs(evidence).find((each) => rule(each).verdict === 'fail');
    if (need) return rule(need).passedOn(need);
    return wallFault(evidence)?.passedOn() ?? Ruling.unsure(item.unseen);
  };

  return forEachItem((id) => {
    const { verdict, reason } = rule(id);
    return { verdict, reason };
  });
}
