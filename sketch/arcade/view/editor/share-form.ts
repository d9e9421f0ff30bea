import { element } from '../dom';
import { shareBox } from '../share-box';

export function linkToCopy(link: string): HTMLElement {
  const advice = 'Others can paste it under "Open a link" in their own copy of Breaker.';
  return element(
    'div',
    { class: 'share' },
    element('p', {}, 'The whole level is in the link. Nothing is uploaded.'),
    shareBox(link, 'Link to this level', advice),
  );
}

/** A field to paste a link into. */
export function linkToOpen(open: (link: string) => void): HTMLElement {
  const input = element('input', {
    type: 'text',
    required: '',
    placeholder: 'Paste it here',
    'aria-label': 'Link to open',
  });
  const row = element('div', { class: 'row' }, input, element('button', {}, 'Open link'));
  const form = element('form', { class: 'share' }, element('h3', {}, 'Open a link'), row);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    open(input.value);
  });
  return form;
}
