// Makes the exercise from the model answer, so that the two cannot drift apart.
import type { Gap, Stage } from '../marker/Exercise';

const LINE_WIDTH = 100;

const indentOf = (line: string): string => /^ */.exec(line)![0];

/** The first line of a gap's body, and the line after its last. */
export function rangeOf(lines: string[], { file, head }: Gap): [number, number] {
  const found = lines.flatMap((line, index) => (line.trimStart().startsWith(head) ? index : []));
  if (found.length !== 1) throw new Error(`${found.length} lines of ${file} begin with "${head}".`);
  const first = found[0]!;
  const closer = `${indentOf(lines[first]!)}}`;
  return [first + 1, lines.findIndex((line, index) => index > first && line.startsWith(closer))];
}

function comment(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - '// '.length - 1}}(?= |$)`, 'g'))!;
  return lines.map((line) => `// ${line}`);
}

/** The model answer's `file`, with the gaps of `firstStage` and later left to write. */
export function withGaps(file: string, model: string, stages: Stage[], firstStage = 1): string {
  const lines = model.split('\n');
  for (let stage = firstStage; stage <= stages.length; stage++) {
    for (const gap of stages[stage - 1]!.gaps.filter((each) => each.file === file)) {
      const [start, end] = rangeOf(lines, gap);
      const indent = indentOf(lines[start]!);
      const todo = comment(`TODO stage ${stage}: ${gap.todo}`, LINE_WIDTH - indent.length);
      const blank = [...todo, ...(gap.meanwhile ?? [])].map((line) => indent + line);
      lines.splice(start, end - start, ...blank);
    }
  }
  return lines.join('\n');
}
