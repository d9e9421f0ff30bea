/** Something wrong, or worth a warning, at a place in a file. Lines and columns count from 1. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  /** Such as `bricks[2].x`, when the problem lies in one field. */
  field?: string;
  message: string;
}

/** `level1.json:4:12: bricks[2].x: must be a number`, which editors turn into a link. */
export function describeProblem(problem: Problem, severity?: 'error' | 'warning'): string {
  const { file, line, column, field, message } = problem;
  const place = file ? `${file}:${line}:${column}` : `line ${line}, column ${column}`;
  return [place, severity, field, message].filter(Boolean).join(': ');
}

/** Why a level cannot be played. Its message has the place and the cause. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly field?: string;

  constructor(readonly problem: Problem) {
    super(describeProblem(problem));
    this.file = problem.file;
    this.line = problem.line;
    this.column = problem.column;
    this.field = problem.field;
  }

  /** A fault of the whole file, which has no better place than the start. */
  static inFile(file: string, message: string): LevelError {
    return new LevelError({ file, line: 1, column: 1, message });
  }
}

/** A value for a message, cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
