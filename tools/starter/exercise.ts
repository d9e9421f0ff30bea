// Makes the exercise from the solution, so that the two cannot drift apart.
import { GAPS, type Gap } from './gaps';

const LINE_WIDTH = 100;

const indentOf = (line: string): string => /^ */.exec(line)![0];

/** The one line that begins with `start`. If the solution has changed, this stops the build. */
function lineOf(lines: string[], start: string, file: string): number {
  const found = lines.flatMap((line, index) => (line.trimStart().startsWith(start) ? index : []));
  if (found.length === 1) return found[0]!;
  throw new Error(`${found.length} lines of ${file} begin with "${start}". Mend starter/gaps.ts.`);
}

/** The first line of a gap, and the line after its last. */
function rangeOf(lines: string[], gap: Gap): [number, number] {
  if (gap.lines) {
    const [first, last = first] = gap.lines;
    return [lineOf(lines, first, gap.file), lineOf(lines, last, gap.file) + 1];
  }
  const head = lineOf(lines, gap.bodyOf!, gap.file);
  const closer = `${indentOf(lines[head]!)}}`;
  return [head + 1, lines.findIndex((line, index) => index > head && line.startsWith(closer))];
}

function comment(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - '// '.length - 1}}(?= |$)`, 'g'))!;
  return lines.map((line) => `// ${line}`);
}

/** The file `file` of the solution, with the gaps of `firstStage` and later left to write. */
export function withGaps(file: string, solution: string, firstStage = 1): string {
  const lines = solution.split('\n');
  for (const gap of GAPS.filter((each) => each.file === file && each.stage >= firstStage)) {
    const [start, end] = rangeOf(lines, gap);
    const indent = indentOf(lines[start]!);
    const todo = comment(`TODO stage ${gap.stage}: ${gap.todo}`, LINE_WIDTH - indent.length);
    const blank = [...todo, ...(gap.meanwhile ?? [])].map((line) => indent + line);
    lines.splice(start, end - start, ...blank);
  }
  return lines.join('\n');
}
