// Settles the items of a milestone. A game that does nothing yet shows the marker nothing, but its
// source shows why: the function that an item needs is still as the exercise left it.
import type { ReadyPage } from '../submission/ready-page';
import type { Gap, Stage } from './Exercise';
import type { Item } from './Item';
import { fail, type Finding } from './Result';

/** The code of the game that was played, by the paths within its project. */
type Sources = Map<string, string>;

const withoutComments = (code: string): string => code.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
/** What is left of code however an editor has formatted it. */
const essenceOf = (code: string): string => withoutComments(code).replace(/[\s;,'"]/g, '');

/** The line at which a gap's function begins, if its body is still the stand-in and no more. */
function untouchedLine({ file, head, meanwhile = [] }: Gap, sources: Sources): number | undefined {
  const lines = sources.get(file)?.split('\n') ?? [];
  const index = lines.findIndex((line) => line.trimStart().startsWith(head));
  if (index < 0) return undefined;
  const opened = withoutComments(lines[index]!).trimEnd().endsWith('{');
  const rest = essenceOf(lines.slice(index + 1).join('\n'));
  return opened && rest.startsWith(`${essenceOf(meanwhile.join('\n'))}}`) ? index + 1 : undefined;
}

/** Why a stage is known to be unwritten, if it is. */
function whyUnwritten({ gaps }: Stage, number: number, sources: Sources): string | undefined {
  const all = [...sources.values()].join('\n');
  const code = withoutComments(all).replace(/^import [^;]*;/gm, '');
  const todos = all.split(`TODO stage ${number}:`).length - 1;
  for (const gap of gaps) {
    const line = untouchedLine(gap, sources);
    const name = /(\w+)\W*$/.exec(gap.head)![1]!;
    // A student may have done the work elsewhere. So the game must rely on this function, or else
    // the code that is to call it must be unwritten too.
    const isUsed = gap.head.startsWith('p.') || code.split(new RegExp(`\\b${name}\\b`)).length > 2;
    if (line && (isUsed || todos > 1)) {
      return `Stage ${number} is not written yet: \`${name}\` is as the exercise left it (${gap.file}:${line}).`;
    }
  }
  return undefined;
}

async function sourcesOf({ handedIn, builtIn }: ReadyPage): Promise<Sources> {
  const sources: Sources = new Map();
  for (const path of builtIn) {
    const own = /(?:^|\/)(sketch\/.+\.ts)$/.exec(path)?.[1];
    if (own) sources.set(own, new TextDecoder().decode(await handedIn.read(path)));
  }
  return sources;
}

/** Fails each unsure item whose stage, or a stage that it needs, is unwritten. A verdict from play stands. */
export async function failUnwritten(
  findings: Record<string, Finding>,
  items: Item[],
  stages: Stage[],
  game: ReadyPage,
): Promise<void> {
  const open = items.filter(({ id, isCheck }) => !isCheck && findings[id]?.verdict === 'unsure');
  if (open.length === 0) return;
  const sources = await sourcesOf(game);
  const reasons = stages.map((stage, index) => whyUnwritten(stage, index + 1, sources));
  for (const { id } of open) {
    const own = stages.findIndex(({ item }) => item === id);
    const earlier = own < 0 ? stages : stages.slice(0, own);
    const hindrance = reasons.find((reason, index) => reason && earlier[index]?.isNeededLater);
    const reason = reasons[own] ?? (hindrance && `This cannot be reached. ${hindrance}`);
    if (reason) findings[id] = fail(reason);
  }
}
