import type { Draft, Value } from '../marker/Exercise';
import { readTemplate, type ProjectFiles } from './template';

/** A number, or a text in single quotes. */
const LITERAL = /^(-?\d+(\.\d+)?|'[^']*')/;

export const literalOf = (value: number | string): string =>
  typeof value === 'number' ? String(value) : `'${value}'`;

export class ProjectDraft implements Draft {
  readonly notes: string[] = [];
  readonly faults = new Map<string, string>();

  constructor(
    readonly files: ProjectFiles,
    readonly isBare: boolean,
  ) {}

  stock(path: string): Buffer {
    return Buffer.from(readTemplate().stock[path]!, 'base64');
  }

  replace(file: string, old: string, text: string): void {
    const [start, end] = this.around(file, old);
    this.files.set(file, start + text + end);
  }

  /** Changes a value of the sketch. One that this project does not have is left out. */
  set([file, before, value]: Value): void {
    if (!this.files.get(file)?.includes(before)) return;
    const [start, end] = this.around(file, before);
    this.files.set(file, start + before + end.replace(LITERAL, literalOf(value)));
  }

  private around(file: string, text: string): [string, string] {
    const parts = String(this.files.get(file)).split(text);
    if (parts.length === 2) return parts as [string, string];
    throw new Error(`${file} holds this ${parts.length - 1} times, and not once: ${text}`);
  }
}
