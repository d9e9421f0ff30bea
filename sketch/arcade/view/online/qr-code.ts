import { encode } from 'uqr';
import { element, svgElement } from '../dom';

/** A link as a picture that a phone's camera can open. */
export function qrCode(link: string): HTMLElement {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  const picture = svgElement(
    'svg',
    { class: 'qr-code', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'QR code' },
    svgElement('path', { d: squares.join('') }),
  );
  return element('div', {}, picture);
}
