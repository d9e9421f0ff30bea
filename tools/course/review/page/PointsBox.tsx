import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GradeLine } from '../../grading/Grade';
import { takeFocus } from './keys';

interface Props {
  line: GradeLine;
  /** It gets the share of the line's points, or the days. */
  save: (value: number) => void;
  cancel: () => void;
}

export function PointsBox({ line, save, cancel }: Props): VNode {
  const isDays = line.kind === 'late';
  const [text, setText] = useState(
    line.value === null ? '' : String(isDays ? line.value : line.points),
  );
  const number = /^\s*(\d+|\d*[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  const isValid = isDays ? Number.isInteger(number) : number <= line.max;
  return (
    <form
      class="box"
      onKeyDown={({ key }) => key === 'Escape' && cancel()}
      onSubmit={(event) => {
        event.preventDefault();
        if (isValid) save(isDays ? number : number / line.max);
      }}
    >
      <label>
        {isDays ? 'Whole days late' : `Points, from 0 to ${line.max}`}{' '}
        <input
          ref={takeFocus}
          size={5}
          inputMode="decimal"
          value={text}
          aria-invalid={text !== '' && !isValid}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button class="primary" disabled={!isValid}>
        Save <kbd>Enter</kbd>
      </button>
      <button type="button" onClick={cancel}>
        Cancel <kbd>Esc</kbd>
      </button>
    </form>
  );
}
