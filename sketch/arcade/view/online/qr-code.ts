import { encode } from 'uqr';
import { svgElement } from '../dom';

/** A link as a picture that a phone's camera can open. */
export function qrCode(link: string): SVGElement {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return svgElement(
    'svg',
    { class: 'qr-code', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'QR code' },
    svgElement('path', { d: squares.join('') }),
  );
}
