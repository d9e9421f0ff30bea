import type p5 from 'p5';
import type { Size } from '../rules/geometry';

export const FONT = 'monospace';

/** What the game has to say: on the field in large letters, and as text in the page. */
export interface Message {
  title: string;
  detail?: string;
  /** With these, a results card takes the place of the detail on the field. The first is large. */
  figures?: [label: string, value: string][];
  /** The rest are for the card too. */
  stars?: number;
  badge?: string;
  isWin?: boolean;
}

export function messageText({ title, detail }: Message): string {
  return detail ? `${title}${/[!.?]$/.test(title) ? '' : '.'} ${detail}` : title;
}

/** Dims the field and writes across it. */
export function drawMessage(p: p5, field: Size, { title, detail, figures, isWin }: Message): void {
  const titleY = field.height * (figures ? 0.22 : 0.44);
  p.push();
  p.noStroke();
  p.fill(4, 6, 14, 185);
  p.rect(0, 0, field.width, field.height);
  p.textStyle(p.BOLD);
  p.fill(isWin ? '#ffd23c' : '#ffffff');
  writeAcross(p, field, title, titleY, 46);
  p.textStyle(p.NORMAL);
  p.fill(200, 210, 230);
  if (detail && !figures) writeAcross(p, field, detail, titleY + 44, 18);
  p.pop();
}

/** The count-in. It leaves the field bright, since the player is looking for the ball. */
export function drawCount(p: p5, field: Size, count: number): void {
  p.push();
  p.textStyle(p.BOLD);
  p.stroke(4, 6, 14);
  p.strokeWeight(8);
  p.fill('#ffd23c');
  writeAcross(p, field, String(count), field.height / 2, 84);
  p.pop();
}

/** A centred line, made smaller than `size` if it would not fit. */
function writeAcross(p: p5, field: Size, text: string, y: number, size: number): void {
  p.textFont(FONT);
  p.textAlign(p.CENTER, p.CENTER);
  p.textSize(size);
  p.textSize(size * Math.min(1, (0.94 * field.width) / p.textWidth(text)));
  p.text(text, field.width / 2, y);
}
