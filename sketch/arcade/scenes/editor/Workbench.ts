import { parseDraft, storedLength, writeDraft, type Draft } from '../../formats/draft/draft';
import { Slots, type KeptAside } from '../../platform/Slots';
import type { Store } from '../../platform/Store';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { Editor } from '../../rules/editor/Editor';
import { EMPTY_LEVEL, isSameLevel } from '../../rules/editor/edits';
import { isOwnWork, Shelf } from './Shelf';

export const DRAFT_KEY = 'breaker.draft';
/** How much of Undo outlasts a reload. */
const MOST_STORED_STEPS = 20;
const MOST_STEP_CHARACTERS = 300_000;

/** The editor and its stored draft, which all tabs share. Editing goes on if it cannot be stored. */
export class Workbench {
  readonly editor: Editor;
  readonly shelf = new Shelf();
  keptAside: KeptAside[] = [];
  /** False once a write has failed, until one works. */
  isStored = true;
  /** Called when this tab and another have different drafts, and one gives way. */
  onOtherTab: (winner: 'this' | 'other') => void = () => {};
  /** Called when storage begins to refuse the draft. */
  onRefused: () => void = () => {};
  /** Called when another unreadable draft turns up. */
  onKeptAside: () => void = () => {};
  /** Called when a draft joins a shelf that has no room for it. */
  onCrowded: () => void = () => {};
  private readonly slots: Slots<Draft>;
  /** What this tab last wrote, which spares parsing it again after every stroke. */
  private written?: { text: string; draft: Draft };
  /** The stored level, as this tab last read or wrote it. */
  private seen: DraftLevel;
  /** Another tab's draft, while it is shown here untouched. */
  private adopted?: DraftLevel;
  private isCatchingUp = false;

  constructor(private readonly store: Store) {
    this.slots = new Slots(store, DRAFT_KEY, (text) =>
      text === this.written?.text ? this.written.draft : parseDraft(text),
    );
    const stored = this.load();
    this.seen = stored?.level ?? EMPTY_LEVEL;
    this.editor = new Editor(this.seen, stored?.past);
    this.editor.onChange = () => this.isCatchingUp || this.save();
  }

  /** Edits another level. The present one can be had back, even after a reload. */
  open(level: DraftLevel): void {
    const { editor } = this;
    editor.release();
    this.save(editor.level);
    editor.replace(level);
    editor.fitBrush();
  }

  /** Call when another tab may have stored something. Its draft comes in as a step to undo. */
  catchUp(): void {
    const stored = this.load()?.level;
    if (!stored || isSameLevel(stored, this.seen)) return;
    const own = this.editor.level;
    // Storage never had this draft, so the other tab cannot have kept it.
    if (!this.isStored) this.shelf.add([own]);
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

  /** Deletes an earlier draft for good. */
  forget(draft: DraftLevel): void {
    this.save();
    this.shelf.drafts = this.shelf.without(draft);
    this.write();
  }

  /** Reads before it writes, so that what another tab has stored meanwhile is kept. */
  private save(leaving?: DraftLevel): void {
    const { editor, shelf } = this;
    const stored = this.load()?.level;
    const count = shelf.drafts.length;
    if (stored && !isSameLevel(stored, this.seen) && !isSameLevel(stored, editor.level)) {
      shelf.add([stored]);
      if (isOwnWork(stored)) this.onOtherTab('this');
    }
    this.seen = stored ?? this.seen;
    // The next edit empties Redo. If Undo has left a whole draft there, its newest form is kept.
    const { future } = editor.history;
    if (future[0] && this.isStartOfDraft(future.at(-1)!)) shelf.add([future[0]]);
    this.adopted = undefined;
    if (leaving) shelf.add([leaving]);
    this.write();
    if (shelf.drafts.length > count && shelf.isCrowded) this.onCrowded();
  }

  private isStartOfDraft(level: DraftLevel): boolean {
    return level.isUntouched || level === this.adopted || this.shelf.has(level);
  }

  private write(): void {
    const draft = { level: this.editor.level, earlier: this.shelf.drafts };
    const wasStored = this.isStored;
    // Where room is short, the drafts matter more than Undo.
    this.isStored =
      this.tryToWrite({ ...draft, past: this.latestSteps() }) || this.tryToWrite(draft);
    if (wasStored && !this.isStored) this.onRefused();
    if (!this.isStored) return;
    this.seen = draft.level;
    if (this.keptAside.length > 0) return;
    // The first slot now has all that the others held, and they would bring deleted drafts back.
    const spares = this.store.keys().filter((key) => key.startsWith(`${DRAFT_KEY}.`));
    for (const key of spares) this.store.remove(key);
  }

  private tryToWrite(draft: Draft): boolean {
    const text = writeDraft(draft);
    if (!this.slots.write(text)) return false;
    this.written = { text, draft };
    return true;
  }

  private latestSteps(): DraftLevel[] {
    const steps: DraftLevel[] = [];
    let characters = 0;
    for (const step of this.editor.history.past.slice(-MOST_STORED_STEPS).reverse()) {
      characters += storedLength(step);
      if (steps.length > 0 && characters > MOST_STEP_CHARACTERS) break;
      steps.unshift(step);
    }
    return steps;
  }

  /** Takes in the stored earlier drafts, and gives what is stored. */
  private load(): Draft | undefined {
    const { values, keptAside } = this.slots.read();
    const hasMoreAside = keptAside.length > this.keptAside.length;
    this.keptAside = keptAside;
    if (hasMoreAside) this.onKeptAside();
    // The first slot is the one written to. Any other is left from when that was unreadable.
    const [latest, ...older] = values;
    const own = this.shelf.drafts;
    const stored = latest?.earlier ?? [];
    this.shelf.add(older.flatMap(({ earlier, level }) => [...earlier, level]));
    this.shelf.add(this.isStored ? stored : [...stored, ...own]);
    return latest;
  }
}
