// Disguises a copy as a student would, and makes honest answers to our exercise. The benchmark uses both.
import { transformSync } from 'esbuild';
import { isPage } from '../../../tools/submission/page';
import { scriptTags } from '../../../tools/submission/scripts';
import { nodesOf, programOf } from '../../../tools/submission/syntax';

type Edit = [start: number, end: number, text: string];

const edited = (code: string, edits: Edit[]) =>
  edits
    .sort((a, b) => b[0] - a[0])
    .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), code);

const DEAD_LINES = [
  (n: number) => `var unused${n} = ${n};`,
  (n: number) => `if (false) { console.log('step ${n}'); }`,
  (n: number) => `let spare${n} = [${n}].map((each) => each * 2).length;`,
  (n: number) => `void (Date.now() % ${n + 3});`,
];

/** Each takes and gives code. The copy need not run, so every name is changed, the browser's too. */
const DISGUISES = {
  stripTypes: (code: string, path: string) =>
    transformSync(code, {
      loader: /\.tsx?$/.test(path) ? 'ts' : 'jsx',
      jsx: 'preserve',
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    }).code,
  rename: (code: string, path: string) =>
    edited(
      code,
      [
        ...new Map(
          nodesOf('Identifier', programOf(code, path)).map((name) => [name.start, name]),
        ).values(),
      ]
        .filter(
          ({ name }) =>
            !/^(constructor|require|meta|import|new|target|default|define|amd)$/.test(name),
        )
        .map(({ start, name }) => [
          start!,
          start! + name.length,
          `my${[...name].reverse().join('')}`,
        ]),
    ),
  addDeadLines: (code: string, path: string, random: () => number) =>
    edited(
      code,
      nodesOf('BlockStatement', programOf(code, path))
        .flatMap(({ body }) => body)
        .filter(() => random() < 0.3)
        .map(({ start }, n) => [start!, start!, `// Part ${n}\n${DEAD_LINES[n % 4](n)}\n`]),
    ),
  reorder(code: string, path: string, random: () => number) {
    const program = programOf(code, path)!;
    const shuffled = (text: string, parts: { start?: number | null; end?: number | null }[]) => {
      const texts = parts.map(({ start, end }) => ({
        text: text.slice(start!, end!),
        key: random(),
      }));
      texts.sort((a, b) => a.key - b.key);
      return parts.map(({ start, end }, n): Edit => [start!, end!, `${texts[n].text};\n`]);
    };
    const classes = nodesOf('ClassBody', program).filter(
      (each) => nodesOf('ClassBody', each).length === 1,
    );
    const mixed = edited(
      code,
      classes.flatMap(({ body }) => shuffled(code, body)),
    );
    return edited(mixed, shuffled(mixed, programOf(mixed, path)!.body));
  },
  reformat: (code: string, path: string) =>
    transformSync(code, {
      loader: /\.tsx?$/.test(path) ? 'ts' : 'jsx',
      jsx: 'preserve',
      minifyWhitespace: true,
      legalComments: 'none',
    }).code,
};

/** The files under every disguise at once, or under those that `use` picks. */
export function disguised(
  files: Record<string, string>,
  random: () => number,
  use: (disguise: string) => boolean = () => true,
): Record<string, string> {
  const chosen = Object.entries(DISGUISES).filter(([name]) => use(name));
  const isStripped = chosen.some(([name]) => name === 'stripTypes');
  const change = (code: string, path: string) =>
    chosen.reduce((text, [, disguise]) => {
      try {
        return programOf(text, path) ? disguise(text, path, random) : text;
      } catch {
        // A file that esbuild refuses goes without that one disguise.
        return text;
      }
    }, code);
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => {
      if (/(?<!\.d)\.[cm]?[jt]sx?$/.test(path)) {
        return [isStripped ? path.replace(/ts$/, 'js') : path, change(text, path)];
      }
      const scripts = isPage(path) ? scriptTags(text) : [];
      const edits = scripts.map(({ codeStart, code }): Edit => [
        codeStart,
        codeStart + code.length,
        change(code, path),
      ]);
      return [path, edited(text, edits)];
    }),
  );
}
