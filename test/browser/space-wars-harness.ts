import type { GamePage } from './harness';

const INKS = {
  flame: 'red > 200 && green < 90 && blue < 90',
  ship: 'red < 130 && green > 170 && blue > 170',
  rock: 'red > 110 && blue > 170 && blue > green + 25',
  spark: 'red > 220 && green > 130 && green < 180 && blue < 90',
  box: 'green > 90 && green > red + 35 && green > blue + 25',
};

/** The pixels of the canvas that have one thing's colour, from (0, 0) to (1, 1). */
export async function pixelsOf({ page }: GamePage, ink: keyof typeof INKS) {
  return (await page.evaluate(`(() => {
    paint();
    const canvas = document.querySelector('#field canvas');
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const found = [];
    for (let index = 0; index < data.length / 4; index++) {
      const red = data[4 * index], green = data[4 * index + 1], blue = data[4 * index + 2];
      if (${INKS[ink]}) found.push({ x: (index % width) / width, y: Math.floor(index / width) / width });
    }
    return found;
  })()`)) as { x: number; y: number }[];
}

export async function hasFlame(game: GamePage) {
  return (await pixelsOf(game, 'flame')).length > 0;
}

/** A figure of the scoreboard. */
export async function stat(game: GamePage, label: string) {
  const figure = (await game.hud()).split(' | ').find((each) => each.startsWith(`${label} `));
  return Number(figure.slice(label.length).replace(',', ''));
}

export const slider = ({ page }: GamePage, name: string) => page.getByRole('slider', { name });
export const button = ({ page }: GamePage, name: string) => page.getByRole('button', { name });

export async function heading(game: GamePage) {
  return Number(await slider(game, 'Heading').inputValue());
}

/** A point of an element, by fractions of its width and height. */
export async function pointOn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Real touches, several at once, which Playwright's own touchscreen cannot give. */
export async function fingersOn(game: GamePage) {
  const session = await game.page.context().newCDPSession(game.page);
  const down = new Map();
  const send = async (type, touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await game.frames(2);
  };
  return {
    /** Puts a finger down, or moves one that is down. */
    async put(id: number, point: { x: number; y: number }) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      down.set(id, { id, ...point });
      await send(type, [...down.values()]);
    },
    async lift(id: number) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      down.clear();
      await send('touchCancel', []);
    },
  };
}
