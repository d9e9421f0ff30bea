import { ACTIONS, DEFAULT_KEYS, RESERVED, type KeyAction } from '../formats/save/keys';
import { shortcutCode } from './Keyboard';
import type { KeptSave } from './kept/KeptSave';

const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Only Chromium has it. Elsewhere a label is learned when its key is first pressed. */
interface LayoutReader {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Which key does what, and what is printed on it. Keys are bound by their place, the `code`. */
export class KeyBindings {
  constructor(private readonly saves: KeptSave) {
    addEventListener('keydown', (event) => this.learnFrom(event), { capture: true });
    (navigator as LayoutReader).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((character, code) => this.learn(code, character)),
      // A page inside a frame may not ask.
      () => {},
    );
  }

  code(action: KeyAction): string {
    return this.saves.current.settings.keys?.[action] ?? DEFAULT_KEYS[action];
  }

  codes(actions: readonly KeyAction[]): string[] {
    return actions.map((action) => this.code(action));
  }

  label(action: KeyAction): string {
    return this.labelOf(this.code(action));
  }

  /** Gives the action the key that was pressed, or false if that key is reserved. */
  bind(action: KeyAction, event: KeyboardEvent): boolean {
    if (RESERVED.test(shortcutCode(event))) return false;
    const keys = { ...this.saves.settings.keys };
    // An action that had this key takes the other's, so that none is left without one.
    const rival = this.actionOf(event.code);
    if (rival) keys[rival] = this.code(action);
    keys[action] = event.code;
    this.saves.changeSettings({ keys });
    this.learnFrom(event);
    return true;
  }

  reset(): void {
    this.saves.changeSettings({ keys: {} });
  }

  actionOf(code: string): KeyAction | undefined {
    return ACTIONS.find((action) => this.code(action) === code);
  }

  private labelOf(code: string): string {
    const usual = ARROWS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=.)[A-Z\d]/g, ' $&');
    return this.saves.current.settings.keyLabels?.[code] ?? usual;
  }

  private learnFrom({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (!shiftKey && !altKey) this.learn(code, key);
  }

  private learn(code: string, character: string): void {
    if (!/^\S$/u.test(character) || !this.actionOf(code)) return;
    const label = character.toUpperCase();
    if (label === this.labelOf(code)) return;
    this.saves.changeSettings({ keyLabels: { ...this.saves.settings.keyLabels, [code]: label } });
  }
}
