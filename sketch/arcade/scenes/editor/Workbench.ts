import { parseDraft, writeDraft, type Draft } from '../../formats/draft';
import { writeLevel } from '../../formats/level-writer';
import { Slots, type KeptAside } from '../../platform/Slots';
import type { Store } from '../../platform/Store';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Editor } from '../../rules/editor/Editor';
import { EMPTY_LEVEL, isSameLevel } from '../../rules/editor/edits';

export const DRAFT_KEY = 'breaker.draft';
export const MOST_EARLIER = 10;
/** Of all earlier drafts together, so that they leave room in the browser's 5 MB or so. */
const MOST_EARLIER_CHARACTERS = 1_000_000;

/** The editor and its stored draft, which all tabs share. Editing goes on if it cannot be stored. */
export class Workbench {
  readonly editor: Editor;
  /** Drafts that other levels have replaced, oldest first. They outlast a reload, unlike undo. */
  earlier: readonly LevelData[] = [];
  keptAside: KeptAside[] = [];
  /** False once a write has failed, until one works. */
  isStored = true;
  /** Called when this tab and another have different drafts, and one gives way. */
  onOtherTab: (winner: 'this' | 'other') => void = () => {};
  /** Called when storage begins to refuse the draft. */
  onRefused: () => void = () => {};
  /** Called when another unreadable draft turns up. */
  onKeptAside: () => void = () => {};
  private readonly slots: Slots<Draft>;
  /** The stored level, as this tab last read or wrote it. */
  private seen: LevelData;
  /** Another tab's draft, while it is shown here untouched. */
  private adopted?: LevelData;
  private isCatchingUp = false;

  constructor(private readonly store: Store) {
    this.slots = new Slots(store, DRAFT_KEY, parseDraft);
    this.seen = this.load() ?? EMPTY_LEVEL;
    this.editor = new Editor(this.seen, this.earlierThan(this.seen));
    this.editor.onChange = () => this.save();
  }

  /** The earlier drafts, but for any that is the same as `level`. */
  earlierThan(level: LevelData): LevelData[] {
    return this.earlier.filter((each) => !isSameLevel(each, level));
  }

  /** Edits another level. The present one can be had back, even after a reload. */
  open(level: LevelData): void {
    this.editor.release();
    this.save(this.editor.level);
    this.editor.replace(level);
  }

  /** Call when another tab may have stored something. Its draft comes in as a step to undo. */
  catchUp(): void {
    const stored = this.load();
    if (!stored || isSameLevel(stored, this.seen)) return;
    const own = this.editor.level;
    this.seen = this.adopted = stored;
    // Storing it again could go over what the other tab has stored since.
    this.isCatchingUp = true;
    this.editor.replace(stored, 'other tab');
    this.isCatchingUp = false;
    if (!isSameLevel(own, stored) && own.bricks.length > 0) this.onOtherTab('other');
  }

  discard({ key }: KeptAside): void {
    this.store.remove(key);
    this.save();
  }

  /** Reads before it writes, so that what another tab has stored meanwhile is kept. */
  private save(leaving?: LevelData): void {
    if (this.isCatchingUp) return;
    const { level } = this.editor;
    const stored = this.load();
    if (stored && !isSameLevel(stored, this.seen) && !isSameLevel(stored, level)) {
      this.shelve([stored]);
      this.onOtherTab('this');
    }
    // One Undo takes back all of the other tab's work, and that tab may have been closed.
    if (this.adopted && this.editor.canRedo) this.shelve([this.adopted]);
    this.adopted = undefined;
    if (leaving) this.shelve([leaving]);
    const wasStored = this.isStored;
    this.isStored = this.slots.write(writeDraft({ level, earlier: this.earlier }));
    this.seen = this.isStored ? level : (stored ?? this.seen);
    if (wasStored && !this.isStored) this.onRefused();
  }

  /** Takes in the stored earlier drafts, and gives the stored level. */
  private load(): LevelData | undefined {
    const { values, keptAside } = this.slots.read();
    const hasMoreAside = keptAside.length > this.keptAside.length;
    this.keptAside = keptAside;
    if (hasMoreAside) this.onKeptAside();
    // The first slot is the one written to. Any other is left from when that was unreadable.
    const [latest, ...older] = values;
    const own = this.earlier;
    const stored = latest?.earlier ?? [];
    this.earlier = older.flatMap(({ earlier, level }) => [...earlier, level]);
    this.shelve(this.isStored ? [...own, ...stored] : [...stored, ...own]);
    return latest?.level;
  }

  /** Adds to the earlier drafts. Past the limits the oldest go, but never the latest. */
  private shelve(levels: readonly LevelData[]): void {
    const kept: LevelData[] = [];
    let characters = 0;
    for (const level of [...this.earlier, ...levels].reverse()) {
      if (level.bricks.length === 0 || kept.some((each) => isSameLevel(each, level))) continue;
      characters += writeLevel(level).length;
      if (kept.length > 0 && characters > MOST_EARLIER_CHARACTERS) break;
      kept.unshift(level);
    }
    this.earlier = kept.slice(-MOST_EARLIER);
  }
}
