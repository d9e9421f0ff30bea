// Says where each Java class belongs in the project, going by its name and by what it extends.
import { wordsOf } from '../../common/wording';
import type { Exercise } from '../../marker/Exercise';
import { isTest, testHomeOf, type JavaClass } from './JavaCode';

export interface ClassHome {
  name: string;
  home: string;
  /** The project has no such file yet. */
  isNew: boolean;
}

/** What the class that opens the window extends. */
const PROGRAM = /^([PJ]?Applet|J?Frame|GraphicsProgram)$/;

export function findHomes(classes: JavaClass[], { java }: Exercise): ClassHome[] {
  const fileByName = (name: string): string | undefined =>
    java.homes.find(([words]) => words.test(wordsOf(name)))?.[1];
  const parentFileOf = ({ name }: JavaClass): string | undefined =>
    java.parents?.[fileByName(name) ?? ''];

  const homeOf = (each: JavaClass): string | undefined => {
    if (PROGRAM.test(each.parent ?? '')) return 'main';
    const children = parentFileOf(each) ? [] : classes.filter(({ parent }) => parent === each.name);
    return children.map(parentFileOf).find(Boolean) ?? fileByName(each.name);
  };

  const homes = classes.map((each): ClassHome => {
    const { name, file } = each;
    if (isTest(file)) return { name, home: testHomeOf(file), isNew: true };
    const home = homeOf(each);
    return { name, home: `sketch/${home ?? name}.ts`, isNew: !home };
  });
  return homes.sort((a, b) => Number(a.isNew) - Number(b.isNew) || a.home.localeCompare(b.home));
}
