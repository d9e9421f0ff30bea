// The keys that a player can change. A key is named by its place, as in `KeyboardEvent.code`.

/** Two sets of keys. One player can use either, and two players have one each. */
export const DEFAULT_KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  launch: 'Space',
  boost: 'ArrowUp',
  otherLeft: 'KeyA',
  otherRight: 'KeyD',
  otherLaunch: 'KeyW',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;

export const ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** The game's shortcuts, and the keys that the page and the browser need. */
export const RESERVED = /^(Key[PMTRN]|Comma|Period|Escape|Tab|.*Enter|(Control|Alt|Meta).*|F\d+|)$/;

const RESERVED_LABEL = /^[PMTRN,.]$/;
const KEY_CODE =
  /^(Key[A-Z]|Digit\d|Numpad(?!Enter)\w+|Intl\w+|(Arrow|Shift|Bracket|Page)(Left|Right|Up|Down)|Back(quote|slash|space)|Space|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|CapsLock|Insert|Delete|Home|End)$/;

interface Keys {
  keys?: Record<string, string>;
  keyLabels?: Record<string, string>;
}

/** Whether each action has a real key that has no other use. */
export function areUsable({ keys, keyLabels }: Keys): boolean {
  const codes = ACTIONS.map((action) => keys?.[action] ?? DEFAULT_KEYS[action]);
  const isFree = (code: string): boolean =>
    keyLabels?.[code] ? !RESERVED_LABEL.test(keyLabels[code]) : !RESERVED.test(code);
  return (
    new Set(codes).size === codes.length &&
    codes.every((code) => KEY_CODE.test(code) && isFree(code))
  );
}
