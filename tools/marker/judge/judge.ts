import { fail, forEachItem, unsure, type Finding, type ItemId } from '../checklist';
import { judgeLoss, judgeWin } from './endings';
import type { Evidence } from './Evidence';
import { judgeBrickHit, judgePaddleHit } from './hits';
import { ballFault, fatalFault, markersLimit, wallFault } from './obstacles';
import { judgeBricks, judgePaddle, judgeWindow, NO_BRICKS, paddleFault } from './scene';
import { judgeVelocity } from './velocity';

/** Each item's own judge. It gives nothing until the evidence settles the item. */
export const JUDGES: Record<ItemId, (evidence: Evidence) => Finding | undefined> = {
  window: judgeWindow,
  paddle: judgePaddle,
  bricks: judgeBricks,
  'brick-hit': judgeBrickHit,
  'paddle-hit': judgePaddleHit,
  velocity: judgeVelocity,
  win: judgeWin,
  loss: judgeLoss,
};

/** The items whose failure can put an item out of reach. */
const NEEDS: Record<ItemId, ItemId[]> = {
  window: [],
  paddle: [],
  bricks: [],
  'brick-hit': ['bricks', 'paddle', 'paddle-hit'],
  'paddle-hit': ['paddle'],
  velocity: ['paddle-hit', 'paddle'],
  win: ['bricks', 'brick-hit', 'paddle-hit', 'paddle'],
  loss: ['paddle'],
};

const NOT_SEEN: Record<ItemId, string> = {
  window: 'The marker could not take a picture of the canvas.',
  paddle: 'The marker could not find the paddle.',
  bricks: 'The marker never saw the level.',
  'brick-hit': 'The marker could not land enough hits on a brick to tell.',
  'paddle-hit': 'The marker could not get the paddle under the ball often enough to tell.',
  velocity: 'The marker could not measure enough returns to tell.',
  win: 'The marker could not clear the bricks within its limits.',
  loss: 'The marker could not get the ball past the paddle.',
};

function unreachable({ reason }: Finding, id?: ItemId): Finding {
  const cause = id ? `, because \`${id}\` fails` : '';
  return fail(`This cannot be reached${cause}. ${reason.split(/(?<=\.) /)[0]}`);
}

/** Whether the paddle leaves a ball no sideways speed, so that it goes up and down for ever. */
export function cannotAim(evidence: Evidence): boolean {
  const angles = evidence.contacts.flatMap(({ angle }) => angle ?? []);
  return angles.length > 10 && angles.every((angle) => Math.abs(angle) < 1);
}

export function judge(evidence: Evidence): Record<ItemId, Finding> {
  const limit = markersLimit(evidence);
  const fatal = fatalFault(evidence);

  const findingFor = (id: ItemId): Finding => {
    const own = JUDGES[id](evidence);
    // A page that stopped half drawn for want of a blocked file says nothing of its background.
    const isMoot = id === 'window' && own?.verdict === 'fail' && !evidence.drewSomething;
    if (own && !isMoot) return own;
    if (limit) return limit;
    if (fatal) return fatal;
    if (own) return own;
    if (id === 'paddle') return paddleFault(evidence);
    if (id === 'bricks') return NO_BRICKS;
    if (id === 'window') return unsure(NOT_SEEN.window);

    const needs: ItemId[] =
      id === 'win' && cannotAim(evidence) ? [...NEEDS.win, 'velocity'] : NEEDS[id];
    const ball = ballFault(evidence);
    if (ball?.verdict === 'fail') return unreachable(ball);
    for (const need of needs) {
      const finding = findingFor(need);
      if (finding.verdict === 'fail')
        return finding.reason.startsWith('This cannot') ? finding : unreachable(finding, need);
    }
    const wall = wallFault(evidence);
    return wall ? unreachable(wall) : (ball ?? unsure(NOT_SEEN[id]));
  };
  return forEachItem(findingFor);
}
