import { button, element } from '../dom';

/** An element, and how to bring it up to date. `refresh` is safe to call every frame. */
export interface Widget {
  element: HTMLElement;
  refresh(): void;
}

/** Controls and plain elements in one box. */
export function group(className: string, ...parts: (Widget | HTMLElement)[]): Widget {
  const controls = parts.map((part) => {
    return part instanceof HTMLElement ? { element: part, refresh: () => {} } : part;
  });
  return {
    element: element('div', { class: className }, ...controls.map((each) => each.element)),
    refresh: () => controls.forEach((each) => each.refresh()),
  };
}

/** A button that is on or off. */
export function toggle(
  label: Node | string,
  title: string,
  isOn: () => boolean,
  onClick: () => void,
): Widget {
  const made = button(label, onClick, { title });
  return { element: made, refresh: () => setFlag(made, 'aria-pressed', isOn()) };
}

/** A button that at times has nothing to do. `disabled` would lose a keyboard user their place. */
export function command(
  label: string,
  title: string,
  isUseful: () => boolean,
  onClick: () => void,
): Widget {
  const made = button(label, onClick, { title });
  return { element: made, refresh: () => setFlag(made, 'aria-disabled', !isUseful()) };
}

/** A labelled field that shows `read()`, and calls `write` as the user types. */
export function field(
  label: string,
  input: HTMLInputElement | HTMLSelectElement,
  read: () => string,
  write: (value: string) => void,
): Widget {
  let shown: string | undefined;
  input.addEventListener('input', () => {
    write(input.value);
    shown = read();
  });
  // Whatever was typed and not taken is put right.
  input.addEventListener('blur', () => (shown = undefined));
  return {
    element: element('label', { class: 'field' }, element('span', {}, label), input),
    refresh() {
      // Only on a change from elsewhere: setting the value would wipe the field's own undo.
      if (shown === read()) return;
      shown = read();
      if (input.value !== shown) input.value = shown;
    },
  };
}

function setFlag(target: HTMLElement, name: string, isOn: boolean): void {
  if (target.getAttribute(name) !== String(isOn)) target.setAttribute(name, String(isOn));
}
