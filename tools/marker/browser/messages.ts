// What the marker's script in a page sends to Node.
import * as v from 'valibot';
import type { Clip } from '../clips';
import type { Observation, Question } from '../observations';

/** A `step` says that the game moves on, a `pulse` that the page is not stuck, `memory` neither. */
export interface Sign {
  type: 'sign';
  of: 'step' | 'pulse' | 'memory';
  /** The memory in use. */
  bytes: number;
}

/** All that the page sends. It says `gave-up` when it stops waiting for a file to load. */
export type TabMessage =
  | Observation
  | Question
  | Sign
  | { type: 'gave-up' }
  | { type: 'clip'; items: string[]; clip: Clip };

const LONGEST_MESSAGE = 2_000_000;
const [text, number] = [v.string(), v.number()];
const texts = v.array(text);

/** The fields that Node reads and that stem from the page's own world, by the type of message. */
const FIELDS: Record<string, v.ObjectEntries> = {
  error: { message: text, stack: text },
  crashed: { message: text },
  asked: { question: text },
  moved: { url: text },
  tampered: { builtIn: text },
  overview: { words: texts, shapes: number },
  done: { work: number },
  picture: { clip: v.object({ x: number, y: number, w: number, h: number }) },
  clip: {
    clip: v.object({
      width: number,
      background: text,
      looks: v.array(v.object({ form: text, paint: text })),
      things: v.array(v.array(number)),
      frames: v.array(v.object({ ms: number, says: v.optional(text) })),
    }),
  },
};

export const isQuestion = (message: TabMessage): message is Question =>
  ['picture', 'quiet', 'plan', 'real-input'].includes(message.type);

/** The message, or nothing if it is not as the marker's own script would have written it. */
export function readMessage(json: string): TabMessage | undefined {
  if (json.length > LONGEST_MESSAGE) return undefined;
  const message: unknown = JSON.parse(json);
  if (!v.is(v.object({ type: text }), message)) return undefined;
  const fields = Object.hasOwn(FIELDS, message.type) ? FIELDS[message.type]! : {};
  return v.is(v.object(fields), message) ? (message as TabMessage) : undefined;
}
