import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { LAYOUT_SETTINGS } from '../levels';

export const levelFile: Item<BreakoutEvidence> = {
  id: 'level-file',
  title: 'The level is read from a JSON file',
  isFurther: true,
  settings: LAYOUT_SETTINGS,
  needs: () => ['bricks'],
  unseen: 'With the marker’s level in its file, the game showed neither that level nor its own.',

  judge(evidence) {
    const seen = evidence.last('level-source');
    if (seen?.shows === 'given') {
      return Ruling.pass([seen], `The game showed the level that the marker put in ${seen.path}.`);
    }
    if (seen?.shows !== 'own') return undefined;
    return Ruling.fail(
      [seen],
      `The game loads ${seen.path}, but laid its usual bricks when the marker put another level there. Make the bricks from the file’s list.`,
    );
  },

  judgeGap(evidence) {
    const seen = evidence.last('level-source');
    if (seen?.kind === 'bundle') {
      return Ruling.unsure(
        `The level seems to be built into ${seen.path}, where the marker cannot replace it. Hand in the source and the level file too.`,
      );
    }
    if (seen?.kind === 'foreign') {
      return Ruling.unsure(
        `The game loads ${seen.path}, which is not a level in the brief’s format, so the marker cannot replace it.`,
      );
    }
    // A game may load its level only once it has been started.
    if (seen?.kind !== 'none' || evidence.most('plain') === 0) return undefined;
    const idle = seen.path ? `${seen.path} is never loaded` : 'it loads no level file';
    return Ruling.fail([seen], `The game lays its bricks from its code, and ${idle}.`);
  },
};
