import { button, element, setText } from './dom';

const THIS_COMPUTER = /^file:|^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** A link, and a button that copies it. `advice` is for a link that others cannot open. */
export function shareBox(
  link: string,
  label = 'Room link',
  advice = 'For others, put in the address that breaker serve printed.',
): HTMLElement {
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
  if (THIS_COMPUTER.test(link)) {
    const warning = `This link works only on this computer. ${advice}`;
    box.append(element('p', { class: 'hint' }, warning));
  }
  return box;
}
