import { testHomeOf, type JavaTests } from './JavaCode';

const HOW = `// One line for each @Test method of your Java project. To port one, change test.todo('name') to
// test('name', () => { … }).`;
const WHERE = ' The classes in sketch/ need no p5, so a test can import them and step them.';

/** A file of `test.todo` lines for each Java file of tests, by its path. */
export function todoTests(tests: JavaTests[], isBare: boolean): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { file, methods } of tests) {
    const home = testHomeOf(file);
    files[home] ??= `${HOW}${isBare ? '' : WHERE}\n\n`;
    files[home] += methods.map((method) => `test.todo('${method}');\n`).join('');
  }
  return files;
}
