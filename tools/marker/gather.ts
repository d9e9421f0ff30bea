// Puts a game through a checklist's shared trials, and then through the items that play for themselves.
import { itemsOf, settingsOf, type Criteria, type Venue } from './Checklist';
import { placeInCheck } from './checks';
import type { Evidence } from './judge/Evidence';
import type { Item } from './Item';
import { judge } from './judge/judge';
import { Ruling } from './judge/Ruling';
import { SCRIPT_WORK } from './limits';
import type { Observation, Observed } from './observations';

const NO_LEVEL_FILE = 'This needs a level of the marker’s own, and the game has no level file.';

/** One try at an item, which is loaded a second time if it asks for a level. */
async function playItem(
  venue: Venue,
  criteria: Criteria,
  evidence: Evidence,
  item: string,
  attempt: number,
): Promise<Observed<'ruled'> | undefined> {
  const { trials, items } = criteria.checklist;
  const check = criteria.checks.find(({ id }) => id === item);
  const plan = {
    ...trials.lessons?.(evidence),
    ...{ trial: 'script', attempt, seed: attempt, work: SCRIPT_WORK },
    doubts: evidence.all('ruled').flatMap((each) => (each.item === item ? each.reason : [])),
  };
  const run = (level?: string): Promise<Observation[]> =>
    venue.run({ ...plan, script: { item, code: check?.code, level } });

  const known = items
    .find(({ id }) => id === item)
    ?.level?.({ ...plan, settings: settingsOf(criteria), pictures: false });
  let seen = known ? [] : await run();
  const level = known ?? seen.find((each) => each.type === 'wants-level')?.level;
  if (level) {
    const standIns = await trials.levelFiles?.(level, venue).catch((error: Error) => error);
    if (!standIns || standIns instanceof Error) {
      return { type: 'ruled', item, verdict: 'unsure', reason: standIns?.message ?? NO_LEVEL_FILE };
    }
    await venue.replaceFiles(standIns);
    seen = await run(JSON.stringify(level));
    await venue.replaceFiles(new Map());
  }
  // What goes wrong in one item's play is not held against the others, unless it is tampering.
  evidence.observations.push(...seen.filter(({ type }) => type === 'tampered'));
  const ruled = seen.find((each) => each.type === 'ruled');
  if (ruled?.stack === undefined || !check) return ruled;
  return { ...ruled, reason: `${ruled.reason} (${placeInCheck(check, ruled.stack)})` };
}

export async function gather(venue: Venue, criteria: Criteria): Promise<Evidence> {
  const evidence = await criteria.checklist.trials.run(venue, criteria.items, settingsOf(criteria));
  const items = itemsOf(criteria);
  const isOpen = (item: Item): boolean =>
    !item.judge?.(evidence) &&
    !item.needs?.(evidence).some((need) => need instanceof Ruling) &&
    judge(items, evidence)[item.id]!.verdict === 'unsure';

  for (const item of items.filter(({ id }) => criteria.items.includes(id))) {
    const tries = (item.play || item.isCheck) && evidence.drewSomething ? (item.tries ?? 1) : 0;
    for (let attempt = 0; attempt < tries && !venue.stop && isOpen(item); attempt++) {
      const ruled = await playItem(venue, criteria, evidence, item.id, attempt);
      if (ruled) evidence.observations.push(ruled);
    }
  }
  return evidence;
}
