// Plays a clip, in the review page and in a student's feedback.
import type { Ref, VNode } from 'preact';
import type { Clip } from '../../marker/clips';

export const CLIP_STYLES = `
.clip canvas { display: block; width: 100%; border: 1px solid var(--line); box-sizing: border-box; }
.clip div { display: flex; gap: 0.3rem; margin-top: 0.3rem; }
.clip input { flex: 1; min-width: 0; }
.clip button:first-child { min-width: 4.2em; }
.clip figcaption { min-height: 3em; }
`;

/** Nothing moves until `startClip` is called on the figure. */
export function ClipPlayer({ clip, into }: { clip: Clip; into?: Ref<HTMLElement> }): VNode {
  return (
    <figure class="clip" data-clip={JSON.stringify(clip)} ref={into}>
      <canvas role="img" aria-label="A clip of the game, redrawn from the shapes that it drew" />
      <div>
        <button>Play</button>
        <button aria-label="Step back">◀</button>
        <button aria-label="Step on">▶</button>
        <input type="range" aria-label="Frame" max={clip.frames.length - 1} />
      </div>
      <figcaption />
    </figure>
  );
}

/** feedback.html holds this function's own text, so it may use nothing from outside itself. */
export function startClip(figure: HTMLElement, playsAtOnce: boolean): void {
  const clip: Clip = JSON.parse(figure.dataset.clip!);
  const [height, sharpness, last] = [400, 2, clip.frames.length - 1];
  const [canvas, slider] = [figure.querySelector('canvas')!, figure.querySelector('input')!];
  const [play, back, on] = [0, 1, 2].map((index) => figure.querySelectorAll('button')[index]!);
  [canvas.width, canvas.height] = [clip.width * sharpness, height * sharpness];
  const pen = canvas.getContext('2d')!;
  pen.scale(sharpness, sharpness);
  let [now, timer] = [last, 0];

  const sprites = clip.looks.map(({ form, paint }) => {
    const isPicture = form === 'picture' && paint.startsWith('data:image/png');
    return isPicture
      ? Object.assign(new Image(), { src: paint, onload: () => show(now) })
      : undefined;
  });

  function draw([look, , , x, y, w, h, ...corners]: Clip['things'][number]): void {
    const { form, paint } = clip.looks[look]!;
    const sprite = sprites[look];
    // A paint that is no colour, such as a pattern, is ignored and leaves the grey.
    pen.fillStyle = pen.strokeStyle = '#999';
    if (form !== 'words') pen.fillStyle = pen.strokeStyle = paint;
    if (sprite?.naturalWidth) return pen.drawImage(sprite, x - w / 2, y - h / 2, w, h);
    if (form === 'words') {
      Object.assign(pen, {
        font: `${1.2 * h}px sans-serif`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      return pen.fillText(paint, x, y, w);
    }
    pen.beginPath();
    for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at]!, corners[at + 1]!);
    if (form === 'round') pen.ellipse(x, y, w / 2, h / 2, 0, 0, 2 * Math.PI);
    else if (corners.length === 0) pen.rect(x - w / 2, y - h / 2, w, h);
    pen.closePath();
    if (form === 'outline' || corners.length === 4) pen.stroke();
    else pen.fill();
  }

  function show(frame: number): void {
    slider.valueAsNumber = now = Math.max(0, Math.min(last, frame));
    pen.fillStyle = '#000';
    pen.fillRect(0, 0, clip.width, height);
    pen.fillStyle = clip.background;
    pen.fillRect(0, 0, clip.width, height);
    for (const thing of clip.things) if (thing[1] <= now && now < thing[2]) draw(thing);
    const { keys = [], says } = clip.frames[now]!;
    const names = keys.map((key) => (key === ' ' ? 'Space' : key.replace('Arrow', '')));
    const said = says ? ` The page says “${says}”.` : '';
    figure.querySelector('figcaption')!.textContent =
      `Keys: ${names.join(' + ') || 'none'}.${said}`;
  }

  function pause(): void {
    clearTimeout(timer);
    [timer, play!.textContent] = [0, 'Play'];
  }

  function run(): void {
    show(now === last ? 0 : now + 1);
    play!.textContent = 'Pause';
    if (figure.isConnected) timer = window.setTimeout(run, clip.frames[now]!.ms);
  }

  play!.onclick = () => (timer ? pause() : run());
  back!.onclick = () => (pause(), show(now - 1));
  on!.onclick = () => (pause(), show(now + 1));
  slider.oninput = () => (pause(), show(slider.valueAsNumber));
  if (playsAtOnce && !matchMedia('(prefers-reduced-motion: reduce)').matches) run();
  else show(last);
}

/** Starts every clip of a page that has no other script. */
export const CLIP_SCRIPT = `for (const figure of document.querySelectorAll('.clip')) (${startClip})(figure, false);`;
