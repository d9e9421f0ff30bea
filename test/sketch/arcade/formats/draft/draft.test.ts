import { parseDraft, writeDraft } from '../../../../../sketch/arcade/formats/draft/draft';
import { FormatError } from '../../../../../sketch/arcade/formats/json/versioned';

// Browsers hold drafts like this one. It must be read for ever.
const VERSION_1 =
  '{"format":"breaker-draft","version":1,"level":{"name":"","bricks":[]},"earlier":[{"name":"Old ","next_level":"b","bricks":[{"x":0.5,"y":10,"id":"mine","hp":900,"powerup":"laser"}]}]}';

test('version 1 is read, and written', () => {
  const bricks = [{ x: 0.5, y: 10, id: 'mine', hp: 900, powerup: 'laser' as const }];
  const draft = {
    level: { name: '', bricks: [] },
    earlier: [{ name: 'Old ', nextLevel: 'b', bricks }],
  };
  expect(parseDraft(VERSION_1)).toEqual(draft);
  expect(writeDraft(draft)).toBe(VERSION_1);
});

test.each([
  [VERSION_1.slice(0, -9), 'cut off'],
  [VERSION_1.replace('"version":1', '"version":2'), 'newer version'],
  [VERSION_1.replace('900', '0'), '"hp" in "earlier"'],
  [VERSION_1.replace('0.5', '1e999'), '"bricks" in "earlier"'],
  [VERSION_1.replace('draft', 'save'), 'not a breaker-draft'],
])('a bad draft is refused with its cause (%#)', (text, cause) => {
  expect(() => parseDraft(text)).toThrow(FormatError);
  expect(() => parseDraft(text)).toThrow(cause);
});
