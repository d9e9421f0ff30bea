import { button, element, setText } from './dom';

const THIS_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;
const PASTE_ADVICE =
  'Others paste it under "Open a link", in the menu of their own copy of Breaker.';

/** A link, and a button that copies it. `advice` is for a link that others cannot simply follow. */
export function shareBox(link: string, label: string, advice = PASTE_ADVICE): HTMLElement {
  const field = element('input', {
    type: 'text',
    readonly: '',
    value: link,
    'aria-label': label,
  });
  field.addEventListener('focus', () => field.select());
  const copy = button('Copy link', () => {
    field.select();
    // `navigator.clipboard` is missing on plain HTTP, which is what a LAN has. This works on both.
    const isCopied = document.execCommand('copy');
    setText(copy, isCopied ? 'Copied' : 'Press Ctrl+C');
    setTimeout(() => setText(copy, 'Copy link'), 2000);
    // The field would keep the arrow keys from the game.
    if (isCopied) copy.focus();
  });
  const box = element('div', { class: 'online-share' }, field, copy);
  const addHint = (text: string): void => box.append(element('p', { class: 'hint' }, text));
  if (link.startsWith('#')) addHint(advice);
  if (THIS_COMPUTER.test(link)) addHint(`This link works only on this computer. ${advice}`);
  return box;
}
