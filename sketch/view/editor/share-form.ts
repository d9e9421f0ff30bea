import { button, element, setText } from '../dom';

/** A link to copy. `isLocal` is for a page whose address nobody else can open. */
export function linkToCopy(link: string, isLocal: boolean): HTMLElement {
  const input = element('input', {
    type: 'url',
    readonly: '',
    value: link,
    'aria-label': 'Link to this level',
  });
  input.addEventListener('focus', () => input.select());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setText(result, 'Copied.');
    } catch {
      input.focus();
      setText(
        result,
        'This browser does not let the page copy. The link is selected for you to copy.',
      );
    }
  };
  const result = element('p', { 'aria-live': 'polite' });
  const advice = isLocal
    ? ' Its address works only on this computer, so others paste it under "Open a link" in their own copy.'
    : '';
  return element(
    'div',
    { class: 'share' },
    element(
      'div',
      { class: 'row' },
      input,
      button('Copy link', () => void copy(), { class: 'primary', autofocus: '' }),
    ),
    element(
      'p',
      { class: 'hint' },
      `The whole level is in the link. Nothing is uploaded.${advice}`,
    ),
    result,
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
