// Finding copies, beside Dolos. Two settings make it complete, and neither can be a dependency:
//   GAMES  a folder of independent public games, one folder each
//   DOLOS  a folder in which @dodona/dolos-lib is installed, which needs a native build
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Code, writtenFiles } from '../../tools/course/similarity/Code';
import { Comparison } from '../../tools/course/similarity/Comparison';
import { seededRandom } from '../../tools/marker/driver/random';
import { openPath } from '../../tools/submission/open';
import { isPage } from '../../tools/submission/page';
import { scriptTags } from '../../tools/submission/scripts';
import { programOf } from '../../tools/submission/syntax';
import { disguised } from '../tools/course/disguise';
import { EXERCISE, honestAnswer } from '../tools/course/honest-answers';
import { report } from './report';

type Files = Record<string, string>;
type Scored = [a: number, b: number, score: number];

const { GAMES, DOLOS } = process.env;
/** A file this long is an engine, which no student would disguise. */
const ENGINE = 150_000;
const random = seededRandom(1);
const sketchOf = (files: Files) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => /^sketch\/.*s$/.test(path)));

async function ours(works: Files[], given: Files): Promise<Scored[]> {
  const printsOf = async (files: Files) =>
    new Set((await Code.of(Object.entries(files))).places.map(({ print }) => print));
  const read = [];
  for (const [index, files] of works.entries()) {
    read.push({ index, kind: 'student' as const, prints: Int32Array.from(await printsOf(files)) });
  }
  const matches = new Comparison(read, await printsOf(given)).matches();
  return matches.map(({ a, b, score }) => [a.index, b.index, score]);
}

/** Dolos compares single files, so each work becomes one. */
const joined = (files: Files) =>
  Object.entries(files)
    .flatMap(([path, text]) => (isPage(path) ? scriptTags(text).map(({ code }) => code) : text))
    .join('\n');

/** Dolos with its defaults. With no DOLOS, its core is given our parser's tree in the same form. */
async function dolos(works: Files[], given: Files): Promise<Scored[]> {
  const from = DOLOS && pathToFileURL(join(DOLOS, 'node_modules/@dodona/dolos-lib/dist/index.js'));
  const { Dolos, File, FingerprintIndex, Region, TokenizedFile } = await import(
    from ? from.href : '@dodona/dolos-core'
  );
  const [template, ...files] = [given, ...works].map(
    (each, index) => new File(`${index - 1}.ts`, joined(each)),
  );
  let pairs;
  if (Dolos) {
    const found = await new Dolos({ language: 'typescript' }).analyze(files, 'class', template);
    pairs = found.allPairs();
  } else {
    const tokensOf = (node: any): string[] => {
      const inner = Object.values(node ?? {}).flatMap((each) =>
        typeof each === 'object' ? tokensOf(each) : [],
      );
      return node?.type ? ['(', node.type, ...inner, ')'] : inner;
    };
    const tokenized = (file: any) => {
      const tokens = tokensOf(programOf(file.content, file.path));
      return new TokenizedFile(
        file,
        tokens,
        tokens.map(() => new Region(0, 0, 0, 0)),
      );
    };
    const index = new FingerprintIndex(23, 17);
    index.addIgnoredFile(tokenized(template));
    index.addFiles(files.map(tokenized));
    pairs = index.allPairs();
  }
  return pairs.map(({ leftFile, rightFile, similarity }: any) => [
    ...[leftFile, rightFile].map(({ path }) => parseInt(path)).sort((a, b) => a - b),
    similarity,
  ]);
}

/** The first `copies` works are copied, each under three or more of the five disguises. */
async function accuracy(label: string, honest: Files[], copies: number, given: Files) {
  const made = honest.slice(0, copies).map((files, n) => {
    let index = 0;
    const spared = [n % 6, (n * n + 1) % 7];
    return disguised(files, random, () => !spared.includes(index++));
  });
  const works = [...honest, ...made];
  const isCopy = ([a, b]: Scored) => b === a + honest.length;
  const [flagged, scored] = [await ours(works, given), await dolos(works, given)];
  // Dolos flags nothing by itself, so it gets the best threshold that accuses nobody falsely.
  const threshold = scored.reduce(
    (most, pair) => (isCopy(pair) ? most : Math.max(most, pair[2])),
    0,
  );
  const missed = (found: Scored[]) => copies - found.filter(isCopy).length;
  const byDolos = missed(scored.filter(([, , score]) => score > threshold));
  const most = Math.min(byDolos, 0.05 * copies);
  report(`${label}: copies missed, of ${copies} (Dolos ${byDolos})`, missed(flagged), {
    guard: most,
    goal: 0,
  });
  const wrong = flagged.filter((pair) => !isCopy(pair));
  report(`${label}: independent pairs flagged (Dolos 0)`, wrong.length, { guard: 0, goal: 0 });
}

async function secondsFor(work: () => Promise<unknown>) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

async function main() {
  console.log(`  Beside ${DOLOS ? 'Dolos' : 'the core of Dolos, since DOLOS is not set'}`);
  const given = sketchOf(EXERCISE);
  const classOf = (size: number) =>
    Array.from({ length: size }, () => sketchOf(honestAnswer(random)));
  const [small, large] = [classOf(400), classOf(4000)];
  await ours(small.slice(0, 50), given);
  const [few, many] = [
    await secondsFor(() => ours(small, given)),
    await secondsFor(() => ours(large, given)),
  ];
  report(`4,000 students over 400 (${few.toFixed(1)} s)`, many / few, {
    guard: 15,
    goal: 10,
    unit: '×',
  });
  report('memory at 4,000', process.resourceUsage().maxRSS / 1024, {
    guard: 1000,
    goal: 1000,
    unit: ' MB',
  });
  const theirs = await secondsFor(() => dolos(small, given));
  report(`400 students over Dolos (${theirs.toFixed(1)} s)`, few / theirs, {
    guard: 1,
    goal: 1,
    unit: '×',
  });

  await accuracy('a class of 100 from our exercise', classOf(100), 40, given);
  if (!GAMES) return console.log('  GAMES is not set, so public games were not measured.');
  const games = [];
  for (const name of readdirSync(GAMES)) {
    const files = [...(await writtenFiles(await openPath(join(GAMES, name))))];
    games.push(Object.fromEntries(files.filter(([, text]) => text.length < ENGINE)));
  }
  await accuracy(`${games.length} public games`, games, games.length, {});
}

void main();
