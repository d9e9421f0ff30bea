import { parseDraft, storedLength, writeDraft, type Draft } from '../../formats/draft/draft';
import { filesOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { Editor } from '../../rules/editor/Editor';
import { EMPTY_LEVEL, isSameLevel } from '../../rules/editor/edits';
import type { Store } from './Store';

/** How much of Undo, and of Redo, outlasts a reload. */
const MOST_STEPS = { count: 20, characters: 300_000 };
/** Past this the user is asked to delete an earlier draft, to leave room in the browser's 5 MB or so. */
const MOST_EARLIER = { count: 10, characters: 1_000_000 };

/** The editor with its draft, which all tabs share, and the drafts that other levels have replaced. */
export class KeptDraft {
  readonly editor: Editor;
  /** Oldest first. None leaves unless the user says so. */
  earlier: readonly DraftLevel[] = [];
  /** Called when this tab and another have different drafts, and one gives way. */
  onOtherTab: (winner: 'this' | 'other') => void = () => {};
  /** Called when a draft joins too many earlier ones. */
  onCrowded: () => void = () => {};
  /** The stored level and the end of its Redo, as this tab last took them in or wrote them. */
  private seen: Pick<Draft, 'level' | 'future'>;
  /** Another tab's draft, while it is shown here untouched. */
  private adopted?: DraftLevel;

  constructor(private readonly store: Store) {
    const stored = this.load();
    this.seen = stored ?? { level: EMPTY_LEVEL };
    this.editor = new Editor(this.seen.level, stored?.past);
    this.editor.history.future = [...(stored?.future ?? [])];
    this.editor.onChange = () => this.save();
  }

  get isStored(): boolean {
    return !this.store.refused.has('draft');
  }

  /** The earlier drafts but the one being edited. */
  get others(): DraftLevel[] {
    return this.without(this.editor.level);
  }

  /** Edits another level. The present one can be had back, even after a reload. */
  open(level: DraftLevel): void {
    const { editor } = this;
    editor.release();
    this.save(this.ownWork);
    editor.replace(level);
    editor.fitBrush();
  }

  /** Call when another tab may have stored something. Its draft comes in as a step to undo. */
  catchUp(): void {
    const stored = this.load()?.level;
    if (!stored || isSameLevel(stored, this.seen.level)) return;
    const own = this.editor.level;
    // Storage never had this draft, so the other tab cannot have kept it.
    if (!this.isStored) this.addEarlier(this.ownWork);
    this.seen = { ...this.seen, level: stored };
    this.adopted = stored;
    if (isSameLevel(own, stored)) return;
    // Not through the editor, which would store it again, perhaps over a later change.
    this.editor.cancel();
    this.editor.history.change(stored, 'other tab');
    if (own.bricks.length > 0) this.onOtherTab('other');
  }

  /** Deletes an earlier draft for good. */
  forget(draft: DraftLevel): void {
    this.save();
    this.earlier = this.without(draft);
    this.write();
  }

  /** The level, and the newest form that Redo leads to. Both would go if another level came in. */
  private get ownWork(): DraftLevel[] {
    const { present, future } = this.editor.history;
    return [...future.slice(0, 1), present];
  }

  private save(leaving: DraftLevel[] = []): void {
    const { future } = this.editor.history;
    const stored = this.load() ?? this.seen;
    const count = this.earlier.length;
    // Whatever this tab has not seen is another tab's work.
    const known = [this.seen.level, ...(this.seen.future ?? []).slice(0, 1), ...this.ownWork];
    const unseen = [...(stored.future ?? []).slice(0, 1), stored.level].filter(
      (level) => isOwnWork(level) && !known.some((each) => isSameLevel(each, level)),
    );
    this.addEarlier(unseen);
    if (unseen.includes(stored.level)) this.onOtherTab('this');
    this.seen = stored;
    // The next edit empties Redo. If Undo has left a whole draft there, its newest form is kept.
    if (future[0] && this.isStartOfDraft(future.at(-1)!)) this.addEarlier([future[0]]);
    this.adopted = undefined;
    this.addEarlier(leaving);
    this.write();
    if (this.earlier.length > Math.max(count, 1) && isOver(MOST_EARLIER, this.earlier))
      this.onCrowded();
  }

  private write(): void {
    const { present: level, past, future } = this.editor.history;
    // However many steps were undone, Redo still ends on the newest form of the level.
    const least: Draft = { level, earlier: this.earlier, future: future.slice(0, 1) };
    const redo = [...future.slice(0, 1), ...nearestSteps(future.slice(1))];
    // Where room is short, the drafts matter more than the steps between them.
    const isStored = [{ ...least, past: nearestSteps(past), future: redo }, least].some((draft) =>
      this.store.replaceAll('draft', writeDraft(draft), draft),
    );
    if (isStored) this.seen = least;
    this.store.report('draft', isStored, () => this.save());
  }

  /** Takes in the stored earlier drafts, and gives what is stored. */
  private load(): Draft | undefined {
    const [latest, ...older] = this.store.readAll('draft', parseDraft).map(({ value }) => value);
    const unstored = this.isStored ? [] : this.earlier;
    this.addEarlier(older.flatMap(({ earlier, level }) => [...earlier, level]));
    this.addEarlier([...(latest?.earlier ?? []), ...unstored]);
    return latest;
  }

  private isStartOfDraft(level: DraftLevel): boolean {
    const isEarlier = this.earlier.some((draft) => isSameLevel(draft, level));
    return level.isUntouched || level === this.adopted || isEarlier;
  }

  /** A draft that is there already becomes the newest. */
  private addEarlier(levels: readonly DraftLevel[]): void {
    for (const level of levels.filter(isOwnWork)) this.earlier = [...this.without(level), level];
  }

  private without(level: DraftLevel): DraftLevel[] {
    return this.earlier.filter((draft) => !isSameLevel(draft, level));
  }
}

/** Whether a level holds work that would be lost with it. */
function isOwnWork(level: DraftLevel): boolean {
  return !level.isUntouched && filesOf(level).some(({ bricks }) => bricks.length > 0);
}

function isOver(most: typeof MOST_STEPS, levels: readonly DraftLevel[]): boolean {
  const characters = levels.reduce((sum, level) => sum + storedLength(level), 0);
  return levels.length > most.count || characters > most.characters;
}

/** As many steps from the end as may be stored, and at least one. */
function nearestSteps(steps: readonly DraftLevel[]): DraftLevel[] {
  const nearest = steps.slice(-MOST_STEPS.count);
  while (nearest.length > 1 && isOver(MOST_STEPS, nearest)) nearest.shift();
  return nearest;
}
