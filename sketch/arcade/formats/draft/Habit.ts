import { BRICK_IDS } from '../../rules/breaker/ArcadeBrick';
import { POWER_UP_KINDS } from '../../rules/breaker/power-ups';
import { commonest } from '../json/json-layout';

/** A student may write these in capitals, or as the name of a PNG file. */
const GAME_WORDS: readonly string[] = [...BRICK_IDS, ...POWER_UP_KINDS];

/** One brick's or one level's use of a field. */
export interface Use {
  /** What the game read, with any default filled in. */
  value: unknown;
  /** The JSON of the field's name and of its value. Both are missing where it was left out. */
  key?: string;
  text?: string;
}

/** How a student writes one field. Their own program may be able to read it in no other way. */
export class Habit {
  /** The JSON of the field's name, as they spell it. */
  readonly key: string;
  private readonly isAlwaysGiven: boolean;
  /** A value as they most often write one, to copy the type from. */
  private readonly model: string;
  private readonly written = new Map<unknown, string | undefined>();
  private readonly textsByValue = new Map<unknown, (string | undefined)[]>();

  /** `fallback` is the value that the game takes where the field is left out. */
  constructor(
    private readonly name: string,
    private readonly fallback: unknown,
    uses: readonly Use[],
  ) {
    this.key = commonest(uses.flatMap(({ key }) => key ?? [])) ?? JSON.stringify(name);
    this.isAlwaysGiven = uses.every(({ key }) => key);
    const telling = uses.filter(({ value, text }) => value !== undefined && text !== 'null');
    this.model = commonest(telling.flatMap(({ text }) => text ?? [])) ?? '';
    for (const { value, text } of uses) {
      if (!this.textsByValue.has(value)) this.textsByValue.set(value, []);
      this.textsByValue.get(value)!.push(text);
    }
  }

  /** The JSON that they would write for `value`, or nothing if they would leave the field out. */
  write(value: unknown): string | undefined {
    if (!this.written.has(value)) this.written.set(value, this.choose(value));
    return this.written.get(value);
  }

  private choose(value: unknown): string | undefined {
    const before = this.textsByValue.get(value) ?? [];
    // Such as null or "NOMORE", which only a program that always expects the field can need.
    if (value === undefined) return this.isAlwaysGiven ? commonest(before) : undefined;
    if (value === this.fallback && !this.isAlwaysGiven) return commonest(before);
    return commonest(before.filter((text) => text !== undefined)) ?? this.likeModel(value);
  }

  /** A level may be called "laser", and that name must stay as it was typed. */
  private isWord(text: string): boolean {
    return ['id', 'powerup'].includes(this.name) && GAME_WORDS.includes(text);
  }

  private likeModel(value: unknown): string {
    const { model } = this;
    if (typeof value === 'number') {
      const digits = /\.0+"?$/.test(model) && Number.isInteger(value) ? `${value}.0` : `${value}`;
      return model.startsWith('"') ? `"${digits}"` : digits;
    }
    const text = String(value);
    if (/^\d/.test(model) && /^(0|[1-9]\d*)(\.\d+)?$/.test(text)) return text;
    if (!this.isWord(text)) return JSON.stringify(text);
    const word = /^"[^a-z]*[A-Z][^a-z]*(\.png)?"$/.test(model) ? text.toUpperCase() : text;
    return JSON.stringify(word + (/\.png(?="$)/i.exec(model)?.[0] ?? ''));
  }
}
