import type p5 from 'p5';
import { fileFor, startDraft } from '../../formats/draft/draft-files';
import { describeProblem, quote } from '../../formats/json/problem';
import { zipLevels } from '../../formats/level/level-zip';
import { counted } from '../../formats/wording';
import { download } from '../../platform/files';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { turnsOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import type { Editor } from '../../rules/editor/Editor';
import { EMPTY_LEVEL } from '../../rules/editor/edits';
import { element } from '../../view/dom';
import { BoardView } from '../../view/editor/BoardView';
import type { Widget } from '../../view/editor/controls';
import { describeCell } from '../../view/editor/describe';
import { editorKeys, editorPanel, type EditorActions } from '../../view/editor/editor-panel';
import type { Scene, Stage } from '../Scene';
import { faultAmong, levelsToTry } from './checked-for-play';
import { chooseOpened, chooseStart } from './choose-level';
import { Complaint } from './Complaint';
import { KeyInput } from './KeyInput';
import { listenToPointer } from './pointer-input';
import { loadShared, openShareDialog } from './sharing';
import type { KeptDraft } from '../../platform/kept/KeptDraft';

/** `#editor`: the field as a grid to paint on. */
export class EditorScene implements Scene {
  readonly field = FIELD;
  readonly keepsLinks = true;
  private readonly complaint: Complaint;
  private readonly editor: Editor;
  private readonly view: BoardView;
  private readonly panel: Widget;
  private readonly visit = new AbortController();
  /** Lies over the canvas, to take the pointer and the focus. */
  private readonly board = element('div', {
    class: 'board',
    tabindex: 0,
    role: 'application',
    'aria-label': 'The grid. Arrow keys move, Space paints and Delete erases.',
  });

  /** `shareCode` is what follows `#editor/` in a share link, if the page was opened by one. */
  constructor(
    private readonly stage: Stage,
    private readonly kept: KeptDraft,
    shareCode?: string,
  ) {
    const { page, sprites, keyboard } = stage;
    const actions: EditorActions = {
      tryIt: () => this.tryIt(),
      download: () => this.download(),
      downloadAll: () => void this.downloadAll(),
      share: () => void openShareDialog(this.editor.level, page),
      startNew: () => kept.open(EMPTY_LEVEL),
      chooseLevel: () => chooseStart(stage, kept),
      refuse: (why) => this.complaint.show(why, [], () => false),
    };
    this.editor = kept.editor;
    this.complaint = new Complaint(page, this.editor);
    this.view = new BoardView(sprites);
    this.panel = editorPanel(this.editor, sprites, actions);
    page.panel.append(this.panel.element);
    page.addToMenu(() => ({ actions: [], help: [editorKeys()] }));
    page.overlay.append(this.board);
    this.board.focus({ preventScroll: true });
    listenToPointer(this.board, this.editor);
    new KeyInput(this.board, this.editor, keyboard, actions).listen(this.visit.signal);
    if (shareCode !== undefined) void this.openLink(shareCode);
  }

  /** Nothing moves by itself. */
  step(): void {}

  draw(p: p5): void {
    const { level, grid, cursor } = this.editor;
    this.view.draw(p, this.editor);
    this.panel.refresh();
    this.complaint.review();
    const line = [describeCell(level, grid.boxOf(cursor)), counted(level.bricks.length, 'brick')];
    if (!this.kept.isStored) line.unshift('Not stored');
    this.stage.page.say(line.join(' · '));
  }

  pause(): void {
    this.editor.release();
  }

  leave(): void {
    this.editor.release();
    this.visit.abort();
  }

  openLevels(levels: readonly LevelData[]): void {
    chooseOpened(this.stage, levels, (level) => this.kept.open(level));
  }

  private async openLink(code: string): Promise<void> {
    const { page } = this.stage;
    const shared = await loadShared(code, page);
    if (!shared || this.visit.signal.aborted) return;
    const hadDraft = this.editor.level.bricks.length > 0;
    this.kept.open(startDraft(shared.level));
    // Or a reload would open the link again, over whatever has been done to it since.
    history.replaceState(null, '', '#editor');
    page.notify(`Opened ${quote(shared.level.name)} from a link.`, [
      ...(hadDraft ? ['Undo brings back your own draft.'] : []),
      ...shared.warnings.map((warning) => describeProblem(warning)),
    ]);
  }

  private tryIt(): void {
    if (this.isFinished('tried', levelsToTry)) location.hash = 'editor/try';
  }

  private download(): void {
    if (!this.isFinished('downloaded', (level) => [level])) return;
    const { file, text } = fileFor(this.editor.level);
    download(file, text);
  }

  private async downloadAll(): Promise<void> {
    if (!this.isFinished('downloaded', turnsOf)) return;
    const files = turnsOf(this.editor.level).map(fileFor);
    download('levels.zip', await zipLevels(files), 'application/zip');
  }

  /** Whether the game would accept these parts of the draft. If not, it says why. */
  private isFinished(deed: string, partsOf: (draft: DraftLevel) => DraftLevel[]): boolean {
    this.editor.release();
    const findFault = (): string | undefined => faultAmong(partsOf(this.editor.level));
    const fault = findFault();
    if (fault)
      this.complaint.show(
        `This level cannot be ${deed} yet.`,
        [fault],
        () => findFault() === fault,
      );
    else this.stage.page.clearNews();
    return !fault;
  }
}
