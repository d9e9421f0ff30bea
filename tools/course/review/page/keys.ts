import { useLayoutEffect, useRef } from 'preact/hooks';

export type Shortcuts = Record<string, (() => void) | undefined>;

/** These keys press or work the control that has the focus, and so are left to it. */
const CONTROL_KEYS = ['Enter', ' '];
const MOVING_KEYS = ['j', 'k', 'J', 'K', 'ArrowDown', 'ArrowUp'];

function isTaken({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const element = target as Element;
  return (
    altKey ||
    ctrlKey ||
    metaKey ||
    element.closest('input, textarea, select, dialog') !== null ||
    (CONTROL_KEYS.includes(key) && element.closest('a, button, summary') !== null)
  );
}

/** Single keys, for as long as the component is on the page and the tutor is not typing. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = latest.current[event.key];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      // A key that is held down must not score one line after another.
      if (!event.repeat || MOVING_KEYS.includes(event.key)) action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** The keys that move up and down a list. */
export function listKeys(move: (step: number) => void): Shortcuts {
  const [down, up] = [(): void => move(1), (): void => move(-1)];
  return { j: down, ArrowDown: down, k: up, ArrowUp: up };
}

/** A ref for the element of a list that is selected. */
export function keepInView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A ref for a field that takes the focus as it appears. */
export function takeFocus(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}
