import { posix } from 'node:path';

export interface JavaClass {
  name: string;
  /** The class that it extends. */
  parent?: string;
  file: string;
}

/** The `@Test` methods of one file. */
export interface JavaTests {
  file: string;
  methods: string[];
}

const TEXT_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DECLARATION =
  /(?<![.\p{L}\w])(?:class|interface|enum|record(?=\s+\w+\s*\())\s+([\p{L}\w$]+)(?:\s*<[^{};]{0,200}?>)?(?:\s+extends\s+(?:\w+\.)*([\p{L}\w$]+))?/gu;
const TEST_METHOD =
  /@(?:\w+\.)*(?:Parameterized|Repeated)?Test\b[^;]{0,2000}?\bvoid\s+([\p{L}\w$]+)/gu;

export const isJava = (path: string): boolean => /\.(java|pde)$/i.test(path);
export const isTest = (path: string): boolean => /(^|\/)src\/test\/|Tests?\.java$/.test(path);

/** Where the tests of a Java file belong: `BallTest.java` gives `test/Ball.test.ts`. */
export function testHomeOf(file: string): string {
  return `test/${posix.parse(file).name.replace(/(?<=.)Tests?$/, '')}.test.ts`;
}

/** What can be told of a Java project without compiling it: its classes, tests and names. */
export class JavaCode {
  readonly classes: JavaClass[] = [];
  readonly tests: JavaTests[] = [];
  /** Each name in the code, outside its comments and texts. */
  readonly words = new Set<string>();
  /** The last part of each text in quotes, in lower case. */
  private readonly named = new Set<string>();

  add(file: string, source: string): void {
    const code = source.replace(TEXT_OR_COMMENT, (found) => {
      const text = found.slice(1, -1).split(/[\\/]/).at(-1)!;
      if (found.startsWith('"') && !isTest(file)) this.named.add(text.normalize().toLowerCase());
      return ' ';
    });
    // Processing wraps a sketch's main tab in a class of the tab's name.
    if (/\.pde$/i.test(file) && /\bvoid\s+setup\s*\(/.test(code)) {
      this.classes.push({ name: posix.parse(file).name, parent: 'PApplet', file });
    }
    for (const [, name, parent] of code.matchAll(DECLARATION)) {
      this.classes.push({ name: name!, parent, file });
    }
    const methods = [...code.matchAll(TEST_METHOD)].map(([, method]) => method!);
    if (methods.length > 0) this.tests.push({ file, methods });
    for (const [word] of code.matchAll(/\w+/g)) this.words.add(word);
  }

  /** Whether the game's code names this file, with or without its ending. */
  names(path: string): boolean {
    const { base, name } = posix.parse(path.toLowerCase());
    return this.named.has(base) || this.named.has(name);
  }
}
