import type p5 from 'p5';
import { levelFileName, writeLevel } from '../../formats/level-writer';
import { describeProblem, quote } from '../../formats/problem';
import { counted } from '../../formats/wording';
import { download } from '../../platform/files';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { Editor } from '../../rules/editor/Editor';
import { EMPTY_LEVEL } from '../../rules/editor/edits';
import { element } from '../../view/dom';
import { BoardView } from '../../view/editor/BoardView';
import type { Widget } from '../../view/editor/controls';
import { describeCell } from '../../view/editor/describe';
import { editorPanel, type EditorActions } from '../../view/editor/editor-panel';
import type { Scene, Stage } from '../Scene';
import { checkedForPlay } from './checked-for-play';
import { chooseLevel, chooseOpened, type LevelGroup } from './choose-level';
import { KeyInput } from './KeyInput';
import { listenToPointer } from './pointer-input';
import { loadShared, openShareDialog } from './sharing';
import type { Workbench } from './Workbench';

/** `#editor`: the field as a grid to paint on. */
export class EditorScene implements Scene {
  readonly field = FIELD;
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
    private readonly bench: Workbench,
    shareCode?: string,
  ) {
    const { page, sprites, keyboard } = stage;
    const actions: EditorActions = {
      tryIt: () => this.withFinished('tried', () => (location.hash = 'editor/try')),
      download: () =>
        this.withFinished('downloaded', (level) =>
          download(levelFileName(level.name), writeLevel(level)),
        ),
      share: () =>
        void openShareDialog(this.editor.level, page, (code) => void this.openLink(code)),
      startNew: () => bench.open(EMPTY_LEVEL),
      chooseLevel: () => this.chooseStart(),
      refuse: (why) => page.showError(why),
    };
    this.editor = bench.editor;
    this.view = new BoardView(sprites);
    this.panel = editorPanel(this.editor, sprites, actions);
    page.panel.append(this.panel.element);
    page.overlay.append(this.board);
    this.board.focus({ preventScroll: true });
    listenToPointer(this.board, this.editor);
    new KeyInput(this.board, this.editor, keyboard, actions).listen(this.visit.signal);
    if (shareCode !== undefined) void this.openLink(shareCode);
  }

  /** Nothing moves by itself. */
  step(): void {}

  draw(p: p5): void {
    const { level, cursor } = this.editor;
    this.view.draw(p, this.editor);
    this.panel.refresh();
    const line = [describeCell(level, cursor), counted(level.bricks.length, 'brick')];
    if (!this.bench.isStored) line.unshift('Not stored');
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
    chooseOpened(this.stage, levels, (level) => this.bench.open(level));
  }

  private async openLink(code: string): Promise<void> {
    const { page } = this.stage;
    const shared = await loadShared(code, page);
    if (!shared || this.visit.signal.aborted) return;
    const hadDraft = this.editor.level.bricks.length > 0;
    this.bench.open(shared.level);
    // Or a reload would open the link again, over whatever has been done to it since.
    history.replaceState(null, '', '#editor');
    page.notify(`Opened ${quote(shared.level.name)} from a link.`, [
      ...(hadDraft ? ['Undo brings back your own draft.'] : []),
      ...shared.warnings.map((warning) => describeProblem(warning)),
    ]);
  }

  private chooseStart(): void {
    const { stage, bench } = this;
    const sources: LevelGroup[] = [
      ['Earlier draft', bench.earlierThan(this.editor.level).reverse()],
      ['Opened', stage.opened],
      ['Campaign', [...stage.campaign.values()]],
    ];
    chooseLevel(stage, sources, (level) => bench.open(level));
  }

  private withFinished(deed: string, use: (level: LevelData) => void): void {
    const { page } = this.stage;
    this.editor.release();
    const checked = checkedForPlay(this.editor.level);
    if ('fault' in checked)
      return page.showError(`This level cannot be ${deed} yet.`, [checked.fault]);
    page.clearNews();
    use(checked.level);
  }
}
