import type p5 from 'p5';
import type { Size } from '../rules/geometry';

export const FONT = 'monospace';

/** What the game has to say: on the field in large letters, and as text in the page. */
export interface Message {
  title: string;
  detail?: string;
}

export function messageText({ title, detail }: Message): string {
  return detail ? `${title}${/[!.?]$/.test(title) ? '' : '.'} ${detail}` : title;
}

/** Dims the field and writes across it. The lower part is left for the page's buttons. */
export function drawMessage(p: p5, field: Size, { title, detail }: Message): void {
  p.push();
  p.noStroke();
  p.fill(0, 165);
  p.rect(0, 0, field.width, field.height);
  p.textFont(FONT);
  p.textAlign(p.CENTER, p.CENTER);
  p.textStyle(p.BOLD);
  p.textSize(40);
  p.fill(255);
  p.text(title, field.width / 2, field.height * 0.42);
  p.textStyle(p.NORMAL);
  p.textSize(15);
  p.fill(200, 210, 230);
  p.text(detail ?? '', field.width / 2, field.height * 0.42 + 40);
  p.pop();
}
