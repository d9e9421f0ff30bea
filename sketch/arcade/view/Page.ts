import { button, byId, element, setText } from './dom';

/** More lines than this would push the rest of a message off the screen. */
const MOST_LINES = 6;

/** The HTML round the canvas. A scene fills the slots, and they are emptied when it leaves. */
export class Page {
  /** Score, lives and the like. */
  readonly hud = byId('hud');
  /** The scene's buttons and sliders. */
  readonly panel = byId('panel');
  /** Lies over the canvas, for buttons such as "Play again". */
  readonly overlay = byId('overlay');
  /** Holds the canvas, and is exactly its size. */
  readonly field = byId('field');
  /** Called as a dialog opens, so that play can pause. */
  onDialog: () => void = () => {};
  private readonly message = byId('message');
  private readonly notice = byId('notice');
  private readonly alert = byId('alert');
  private readonly slots = [this.hud, this.panel, this.overlay, this.message];
  private dialog?: HTMLDialogElement;

  get hasDialog(): boolean {
    return this.dialog?.open ?? false;
  }

  /** What the present scene has put in each slot, for `reset` to put back later. */
  contents(): Node[][] {
    return this.slots.map((slot) => [...slot.childNodes]);
  }

  /** Readies the slots for the scene of `route`, empty unless given, and marks its link. */
  reset(route: string, title: string, contents: Node[][] = []): void {
    this.closeDialog();
    this.slots.forEach((slot, index) => slot.replaceChildren(...(contents[index] ?? [])));
    document.body.dataset.route = route;
    document.title = title;
    for (const link of document.querySelectorAll('nav a')) {
      link.ariaCurrent = link.getAttribute('href') === `#${route}` ? 'page' : null;
    }
  }

  /** The line under the field. Safe to call every frame. */
  say(text: string): void {
    setText(this.message, text);
  }

  /** News that stays until it is dismissed or replaced, such as a level's warnings. */
  notify(title: string, lines: string[] = []): void {
    fillCard(this.notice, title, lines, []);
  }

  showError(title: string, lines: string[] = [], actions: HTMLElement[] = []): void {
    fillCard(this.alert, title, lines, actions);
  }

  clearNews(): void {
    this.notice.replaceChildren();
    this.clearError();
  }

  clearError(): void {
    this.alert.replaceChildren();
  }

  /** A modal dialog, which removes itself when it is closed. */
  openDialog(title: string, ...content: Node[]): HTMLDialogElement {
    const close = button('Close', () => dialog.close());
    const heading = element('header', {}, element('h2', {}, title), close);
    const dialog = element('dialog', { 'aria-label': title }, heading, ...content);
    dialog.addEventListener('close', () => dialog.remove());
    document.body.append(dialog);
    this.onDialog();
    dialog.showModal();
    this.dialog = dialog;
    return dialog;
  }

  closeDialog(): void {
    this.dialog?.close();
  }
}

function fillCard(card: HTMLElement, title: string, lines: string[], actions: HTMLElement[]): void {
  const shown = lines.slice(0, MOST_LINES);
  if (lines.length > MOST_LINES) shown.push(`…and ${lines.length - MOST_LINES} more.`);
  const dismiss = button('', () => card.replaceChildren(), {
    class: 'dismiss',
    'aria-label': 'Dismiss',
  });
  const paragraphs = shown.map((line) => element('p', {}, line));
  card.replaceChildren(element('strong', {}, title), ' ', ...paragraphs, ...actions, dismiss);
}
