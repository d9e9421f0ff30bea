// What is made of a load in which a port was given the marker's few bricks.
import type { BreakoutEvidence } from './BreakoutEvidence';
import { isEndingInDeed } from './causes';
import type { Level } from './LevelFiles';
import { laidAs } from './levels';
import type { Observed } from './sightings';

/** Which level the port laid. `onOwn` is what was seen with its own files. */
export function levelShown(
  level: Level,
  onFew: BreakoutEvidence,
  onOwn: BreakoutEvidence,
): Observed<'level-source'>['shows'] {
  if (onFew.last('laid')?.families.some((family) => laidAs(level, family))) return 'given';
  const [count, usual] = [onFew.most('plain'), onOwn.talliesWith('plain')[0]?.plain];
  return count === usual && count !== level.bricks.length ? 'own' : 'other';
}

/** A port may count on its own level, so what goes wrong with the marker's bricks is not kept. */
export function worthKeeping(
  onFew: BreakoutEvidence,
  cutTo?: number,
): BreakoutEvidence['observations'] {
  const kinds = [
    'contact',
    'calm',
    'walls',
    'harmless-ends',
    'escaped',
    'high-returns',
    'lookalikes',
    'tampered',
  ] as const;
  const anyLevel = kinds.flatMap((kind) => onFew.all(kind));
  const cleared = onFew.last('cleared');
  const answers = cleared && (cleared.ending.by === 'message' || isEndingInDeed(cleared.ending));
  const oddHits = onFew.total('misplaced') + onFew.total('vanishedAfar') + onFew.total('ghostHits');
  if (!answers || oddHits > 0) return anyLevel;
  return [...anyLevel, ...onFew.all('bricks'), { ...cleared, cutTo }];
}
