const NAMED: Record<string, number> = {
  Enter: 13,
  Shift: 16,
  Control: 17,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** A key event with all that a real one has, old fields included. `key` is as in `event.key`. */
export function keyEvent(type: 'keydown' | 'keypress' | 'keyup', key: string): KeyboardEvent {
  const upper = key.toUpperCase();
  const code =
    key in NAMED ? key : key === ' ' ? 'Space' : (/\d/.test(key) ? 'Digit' : 'Key') + upper;
  const character = type === 'keypress' ? (NAMED[key] ?? key.charCodeAt(0)) : 0;
  const keyCode = character || (NAMED[key] ?? upper.charCodeAt(0));
  const spreads = { bubbles: true, cancelable: true, composed: true, view: window };
  return new KeyboardEvent(type, {
    key,
    code,
    keyCode,
    which: keyCode,
    charCode: character,
    ...spreads,
  });
}
