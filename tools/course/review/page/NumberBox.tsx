import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { takeFocus } from './keys';

interface Props {
  label: string;
  first: number | null;
  most: number;
  isWhole?: boolean;
  save: (number: number) => void;
  close: () => void;
}

/** Points or days, with a decimal point or a decimal comma. */
export function NumberBox({ label, first, most, isWhole, save, close }: Props): VNode {
  const [text, setText] = useState(String(first ?? ''));
  const number = /^\s*(\d+|\d*[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  const isValid = number <= most && (!isWhole || Number.isInteger(number));
  return (
    <form
      class="box"
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isValid) return;
        close();
        save(number);
      }}
    >
      <label>
        {label}, from 0 to {most}{' '}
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
      <button type="button" onClick={close}>
        Cancel <kbd>Esc</kbd>
      </button>
    </form>
  );
}
