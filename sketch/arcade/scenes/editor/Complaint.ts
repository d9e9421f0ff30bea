import type { Editor } from '../../rules/editor/Editor';
import type { Page } from '../../view/Page';

/** An error about the draft or the brush, which goes from the page when its cause does. */
export class Complaint {
  private shown?: { title: string; stillHolds: () => boolean };
  private checked: unknown[] = [];

  constructor(
    private readonly page: Page,
    private readonly editor: Editor,
  ) {}

  /** `stillHolds` is asked after each change to the draft or the brush. */
  show(title: string, lines: string[], stillHolds: () => boolean): void {
    this.page.showError(title, lines);
    this.shown = { title, stillHolds };
    this.checked = this.state;
  }

  /** Call every frame. */
  review(): void {
    const { shown, state } = this;
    if (!shown || state.every((part, index) => part === this.checked[index])) return;
    this.checked = state;
    if (shown.stillHolds()) return;
    this.page.withdraw(shown.title);
    this.shown = undefined;
  }

  private get state(): unknown[] {
    return [this.editor.history.present, this.editor.brush];
  }
}
