// Gives the game a level of the test's own, written as your own level files are.
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { filesIn, ROOT } from './support/Sketch';

export interface TestBrick {
  x: number;
  y: number;
  hp?: number;
  powerup?: string;
}

const OWN = new Map<string, any>();
for (const file of filesIn('levels').filter((name) => name.endsWith('.json'))) {
  const json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  if (json.bricks) OWN.set(file, json);
}
export const LEVEL_FILES = [...OWN.keys()];
const OWN_BRICKS = [...OWN.values()].flatMap(({ bricks }) => bricks);

/** A field as your levels spell it, such as `next level` for `next_level`, with a value that it has. */
function asSpelt(name: string, objects: object[]): [key: string, sample?: unknown] {
  const plain = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');
  const fields = objects.flatMap((object) => Object.entries(object));
  return fields.find(([key, value]) => value && plain(key) === plain(name)) ?? [name];
}
const [HP, HP_SAMPLE] = asSpelt('hp', OWN_BRICKS);
const [POWERUP] = asSpelt('powerup', OWN_BRICKS);
const [NEXT, NEXT_SAMPLE] = asSpelt('next_level', [...OWN.values()]);

function brickJson({ x, y, hp = HP_SAMPLE ? 1 : undefined, powerup }: TestBrick): object {
  return {
    ...{ x, y, id: OWN_BRICKS[0].id },
    ...(hp && { [HP]: typeof HP_SAMPLE === 'string' ? String(hp) : hp }),
    ...(powerup && { [POWERUP]: powerup }),
  };
}

/** `next` is the file of the level that follows. */
export function levelJson(bricks: TestBrick[], next?: string): object {
  const name = next && relative(join(ROOT, 'levels'), next).replaceAll('\\', '/');
  const ending = String(NEXT_SAMPLE).endsWith('.json') ? '.json' : '';
  const link = name && { [NEXT]: name.replace(/\.json$/, ending) };
  return { name: 'Test', ...link, bricks: bricks.map(brickJson) };
}

/** The file that a level of yours names as its next, or else any other. */
export function fileAfter(file: string): string | undefined {
  const others = LEVEL_FILES.filter((each) => each !== file);
  const named = basename(String(OWN.get(file)[NEXT]), '.json');
  return others.find((each) => basename(each, '.json') === named) ?? others[0];
}

/** Has each level file give what `levelAt` says. With nothing said, it gives what it really holds. */
export function useLevels(levelAt?: (file: string) => object): void {
  for (const [file, json] of OWN) jest.doMock(file, () => levelAt?.(file) ?? structuredClone(json));
}
