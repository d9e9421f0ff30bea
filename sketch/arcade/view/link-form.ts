import { element } from './dom';

const NOT_A_LINK = 'A link to a level has #editor/ in it, and a link to a run has #endless/.';

/** A field to paste a link into. `routeOf` gives the route in some text, if there is one. */
export function linkForm(
  routeOf: (text: string) => string | undefined,
  open: (route: string) => void,
): HTMLElement {
  const input = element('input', {
    type: 'text',
    required: '',
    autofocus: '',
    placeholder: 'Paste a link to a level or a run',
    'aria-label': 'Link to open',
  });
  input.addEventListener('input', () =>
    input.setCustomValidity(routeOf(input.value) ? '' : NOT_A_LINK),
  );
  const row = element('div', { class: 'row' }, input, element('button', {}, 'Open link'));
  const form = element('form', { class: 'share' }, row);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    open(routeOf(input.value)!);
  });
  return form;
}
