import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { fileStem, type LevelFile } from './level-reader';
import type { LevelSetFile } from './level-set';
import { quote, type Problem } from '../json/problem';

export interface Playlist {
  levels: LevelData[];
  /** Those of the files, and those about their links. */
  warnings: Problem[];
}

/** A Mac stores the é of a file's name as two characters, and an editor types it as one. */
const keyOf = (name: string): string => name.normalize().toLowerCase();

/** The file that each file links to: by file name, or else by level name. */
function findLinks(files: readonly LevelFile[]): Map<LevelFile, LevelFile | undefined> {
  // Backward, so that of two with one name the earlier is kept.
  const backward = [...files].reverse();
  const byFile = new Map(backward.map((each) => [keyOf(fileStem(each.file)), each]));
  const byName = new Map(backward.map((each) => [keyOf(each.level.name), each]));
  const find = (link: string): LevelFile | undefined =>
    byFile.get(keyOf(fileStem(link))) ?? byName.get(keyOf(link));
  return new Map(
    files.map((each) => [each, each.level.nextLevel ? find(each.level.nextLevel) : undefined]),
  );
}

/**
 * Orders files for play: each chain from its head, heads by file name, and each level once.
 * A level set is a chain of its own.
 */
export function chainLevels(opened: readonly (LevelFile | LevelSetFile)[]): Playlist {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = [...opened].sort((a, b) => compare(fileStem(a.file), fileStem(b.file)));
  const files = sorted.filter((each) => 'level' in each);
  const links = findLinks(files);
  const linkedTo = new Set(links.values());
  const warnings = sorted.flatMap((each) => each.warnings);
  const played = new Set<LevelFile>();

  const follow = (head: LevelFile): LevelFile[] => {
    const chain: LevelFile[] = [];
    let next: LevelFile | undefined = head;
    for (; next && !played.has(next); next = links.get(next)) {
      played.add(next);
      chain.push(next);
    }
    const last = chain.at(-1);
    if (last?.level.nextLevel && (!next || chain.includes(next))) {
      const fault = next ? 'loops back to an earlier level' : 'names no level that was opened';
      const message = `${quote(last.level.nextLevel)} ${fault}, so the chain ends here`;
      warnings.push({ file: last.file, ...last.linkPlace, field: 'next_level', message });
    }
    return chain;
  };

  // What the heads leave unplayed is loops, and each of those starts at its first file.
  const heads = files.filter((each) => !linkedTo.has(each));
  const chains = new Map(heads.map((head) => [head, follow(head)]));
  for (const each of files) if (!played.has(each)) chains.set(each, follow(each));
  const levels = sorted.flatMap((each) =>
    'level' in each ? (chains.get(each) ?? []).map(({ level }) => level) : each.levels,
  );
  return { levels, warnings };
}
