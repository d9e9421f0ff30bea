import { lastAtMost } from './lists';

/** One input, given for `steps` steps in a row. */
export interface InputRun<Input> {
  input: Input;
  steps: number;
}

/** The input of every step of a game. It grows only when the input changes. */
export class Tape<Input> {
  length = 0;
  /** The step at which each run begins, and its input. */
  private readonly starts: number[] = [];
  private readonly inputs: Input[] = [];
  /** One copy of each input that has been seen, by its JSON. There are few. */
  private readonly known = new Map<string, Input>();

  append(input: Input, steps = 1): void {
    const json = JSON.stringify(input);
    if (!this.known.has(json)) this.known.set(json, JSON.parse(json) as Input);
    const shared = this.known.get(json)!;
    if (this.inputs.at(-1) !== shared) {
      this.starts.push(this.length);
      this.inputs.push(shared);
    }
    this.length += steps;
  }

  at(step: number): Input {
    return this.inputs[lastAtMost(this.starts, step)]!;
  }

  /** Keeps only the first `length` steps. */
  cut(length: number): void {
    this.starts.length = this.inputs.length =
      length === 0 ? 0 : lastAtMost(this.starts, length - 1) + 1;
    this.length = length;
  }

  runs(): InputRun<Input>[] {
    return this.inputs.map((input, index) => {
      return { input, steps: (this.starts[index + 1] ?? this.length) - this.starts[index]! };
    });
  }
}
