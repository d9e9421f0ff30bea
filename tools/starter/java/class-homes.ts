// Says where each Java class belongs in the project, going by its name and by what it extends.
import { isTest, type JavaClass } from './JavaCode';

export interface ClassHome {
  name: string;
  home: string;
  /** The project has no such file yet. */
  isNew: boolean;
}

/** The first that fits decides, so a `BallPowerup` is no ball and a `BrickLoader` is no brick. */
const HOMES: [words: RegExp, file?: string][] = [
  [/\b(power|powerups?|pickups?|bonus)\b/],
  [/\b(levels?|stages?|json|parser|loader|reader)\b/, 'Level'],
  [
    /\b(collisions?|collider|rebound|aabb|interpolation|interpolator|utils?|maths?)\b/,
    'algorithms',
  ],
  [/\b(paddles?|bat|player)\b/, 'Paddle'],
  [/\bballs?\b/, 'Ball'],
  [/\b(bricks?|blocks?)\b/, 'Brick'],
  [/\b(object|entity|sprite|body)\b/, 'Body'],
  [/\b(app|main|game|breaker)\b/, 'main'],
];

/** `BlueBrick` and `blue_brick2` both give `blue brick`. */
export function wordsOf(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4');
  return spaced.replace(/[^a-z]+/gi, ' ').toLowerCase();
}

function fileByName(name: string): string | undefined {
  return HOMES.find(([words]) => words.test(wordsOf(name)))?.[1];
}

export function findHomes(classes: JavaClass[]): ClassHome[] {
  const isBody = ({ name }: JavaClass): boolean => /Paddle|Ball|Brick/.test(fileByName(name) ?? '');
  const parentsOfBodies = new Set(classes.filter(isBody).map(({ parent }) => parent));

  const homeOf = (each: JavaClass): string | undefined => {
    if (each.parent === 'PApplet') return 'main';
    if (parentsOfBodies.has(each.name) && !isBody(each)) return 'Body';
    return fileByName(each.name);
  };

  const homes = classes.map((each): ClassHome => {
    const { name, file } = each;
    if (isTest(file)) {
      return { name, home: `test/${name.replace(/Tests?$/, '')}.test.ts`, isNew: true };
    }
    const home = homeOf(each);
    return { name, home: `sketch/${home ?? name}.ts`, isNew: !home };
  });
  return homes.sort((a, b) => Number(a.isNew) - Number(b.isNew) || a.home.localeCompare(b.home));
}
