import { MOST_HP } from '../../formats/level/level-schema';
import { formatScore } from '../../formats/wording';
import { BRICK_IDS, BRICK_SIZE } from '../../rules/breaker/ArcadeBrick';
import { BRICK_KINDS } from '../../rules/breaker/brick-kinds';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import { valueOf } from '../../rules/editor/bricks';
import type { Editor } from '../../rules/editor/Editor';
import { element } from '../dom';
import type { Sprites } from '../Sprites';
import { field, group, toggle, type Widget } from './controls';

const NUMBERS = {
  hp: { label: 'Hit points', min: 1, max: MOST_HP, step: 1 },
  width: { label: 'Width', min: BRICK_SIZE.least, max: BRICK_SIZE.mostWidth, step: 'any' },
  height: { label: 'Height', min: BRICK_SIZE.least, max: BRICK_SIZE.mostHeight, step: 'any' },
};

/** The brush's fields, but for its sprite. `refuse` hears of a value that cannot be used. */
export function brushFields(editor: Editor, refuse: (why: string) => void): Widget[] {
  const numbers = (['hp', 'width', 'height'] as const).map((which) =>
    numberField(editor, which, refuse),
  );
  return [
    group(
      'fields',
      tableField(editor, 'Kind', 'kind', 'Ordinary', BRICK_KINDS),
      tableField(editor, 'Power-up', 'powerup', 'None', POWER_UPS),
    ),
    group('fields', ...numbers),
  ];
}

export function palette(editor: Editor, sprites: Sprites): Widget {
  const swatches = BRICK_IDS.map((id, index) =>
    toggle(
      element('img', { src: sprites.url(id), alt: id, draggable: 'false' }),
      `${id} (${index + 1})`,
      () => editor.brush.id === id,
      () => editor.changeBrush({ id }),
    ),
  );
  return group('palette', ...swatches);
}

/** A list of all that one of the rules' tables holds. */
function tableField(
  editor: Editor,
  label: string,
  which: 'kind' | 'powerup',
  none: string,
  table: Record<string, { label: string; description: string }>,
): Widget {
  const options = Object.entries(table).map(([value, { label, description }]) =>
    element('option', { value, title: description }, label),
  );
  return field(
    label,
    element('select', {}, element('option', { value: '' }, none), ...options),
    () => editor.brush[which] ?? '',
    (value) => editor.changeBrush({ [which]: value || undefined }),
  );
}

function numberField(
  editor: Editor,
  which: keyof typeof NUMBERS,
  refuse: (why: string) => void,
): Widget {
  const { label, ...range } = NUMBERS[which];
  const inputmode = range.step === 1 ? 'numeric' : 'decimal';
  const input = element('input', { type: 'number', required: '', inputmode, ...range });
  const read = (): string => String(valueOf(editor.brush, which));
  let beforeTyping = editor.brush[which];
  input.addEventListener('focus', () => (beforeTyping = editor.brush[which]));
  input.addEventListener('change', () => {
    if (input.validity.valid) return;
    const what = `${range.step === 1 ? 'a whole' : 'a'} number`;
    const limits = `from ${range.min} to ${formatScore(range.max)}`;
    refuse(`${label} must be ${what} ${limits}. It stays at ${read()}.`);
  });
  return field(label, input, read, () => {
    if (input.validity.valid) return editor.changeBrush({ [which]: input.valueAsNumber });
    // 200000 was only on the way to 2000000, and nobody meant it.
    if (input.value.startsWith(read())) editor.changeBrush({ [which]: beforeTyping });
  });
}
