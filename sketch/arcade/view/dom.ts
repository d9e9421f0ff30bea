type Child = Node | string;
type Attributes = Record<string, string | number>;

/**
 * Makes an element: `element('p', { class: 'hint' }, 'Press Space')`. Strings go in as text, so a
 * level's name can never become markup.
 */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svgElement(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function filled<T extends Element>(made: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function button(
  label: Child,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', onClick);
  return made;
}

/** A file input that looks like a button. */
export function fileButton(
  label: string,
  onChoose: (files: File[]) => void,
  attributes: Attributes = {},
): HTMLLabelElement {
  const input = element('input', { type: 'file', ...attributes });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Emptied, so that choosing the same file again after an edit is still a change.
    input.value = '';
    if (files.length > 0) onChoose(files);
  });
  return element('label', { class: 'button' }, label, input);
}

/** A table of controls: `keyGuide([[['←', '→'], 'Move']])`. */
export function keyGuide(rows: [keys: string[], does: string][]): HTMLElement {
  const entries = rows.map(([keys, does]) => {
    const caps = keys.map((key) => element('kbd', {}, key));
    return element('div', {}, element('dt', {}, ...caps), element('dd', {}, does));
  });
  return element('dl', { class: 'keys' }, ...entries);
}

/** Safe to call every frame: it leaves the page alone unless the text is new. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setHidden(target: HTMLElement, isHidden: boolean): void {
  if (target.hidden !== isHidden) target.hidden = isHidden;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no element #${id}.`);
  return found;
}
