// Finds, among a student's own pictures, the one for each thing that the sketch draws.
import { posix } from 'node:path';
import { looseName } from '../../../../sketch/arcade/formats/level/Fields';
import { wordsOf } from '../../../common/wording';
import type { JavaFiles } from '../../../marker/Exercise';

const PICTURE = /\.(png|jpe?g|gif|webp|bmp|svg)$/i;
const OTHER_NAMES = { ball: /\bball\b/, paddle: /\b(paddle|bat|player|platform|board)\b/ };
const PICKUP = /\b(power|powerups?|pickup|bonus|multi|extra)\b/;

const stemOf = (file: string): string => posix.basename(file).replace(PICTURE, '');

/** `Brick_Blue.png`, `bluebrick` and `blue` all give `blue`. */
const colourOf = (name: string): string => looseName(stemOf(name)).replace('brick', '');

/** The file among `files` that a brick's id stands for, however the Java code joined the two. */
export function brickFile(id: string, files: string[]): string | undefined {
  const pictures = files.filter((file) => PICTURE.test(file));
  return (
    pictures.find((file) => file === `${id}.png` || file === id) ??
    pictures.find((file) => looseName(stemOf(file)) === looseName(stemOf(id))) ??
    pictures.find((file) => colourOf(file) === colourOf(id))
  );
}

/** A project often keeps the picture that it was given beside the one that its code loads. */
export function bodyFile(sprite: 'ball' | 'paddle', java: JavaFiles): string | undefined {
  const fitting = [...java.assets.keys()].filter((file) => {
    const words = wordsOf(stemOf(file));
    return PICTURE.test(file) && OTHER_NAMES[sprite].test(words) && !PICKUP.test(words);
  });
  const loaded = fitting.filter((file) => java.names(file));
  const isExact = (file: string): number => Number(looseName(stemOf(file)) === sprite);
  return (loaded.length > 0 ? loaded : fitting).sort(
    (a, b) => isExact(b) - isExact(a) || a.length - b.length || a.localeCompare(b),
  )[0];
}
