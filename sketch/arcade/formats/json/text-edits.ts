import type { Edit } from 'jsonc-parser';

/** Makes edits that do not overlap, in one pass. jsonc-parser's own copies the text for each. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length)) {
    result += text.slice(copied, edit.offset) + edit.content;
    copied = edit.offset + edit.length;
  }
  return result + text.slice(copied);
}
