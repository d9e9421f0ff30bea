import type { KeyAction } from '../../formats/save/keys';
import type { KeyBindings } from '../../platform/KeyBindings';
import { button, element, setText } from '../../view/dom';

const NAMES: Record<KeyAction, string> = {
  left: 'Left',
  right: 'Right',
  launch: 'Launch or fire',
  boost: 'Boost',
  otherLeft: 'Other left',
  otherRight: 'Other right',
  otherLaunch: 'Other launch',
};
const ADVICE = 'Choose an action, then press its key. Of two players, player 1 has the other keys.';

/** A button for each action, which takes the next key that is pressed. */
export function keyChooser(bindings: KeyBindings): HTMLElement {
  const advice = element('p', { class: 'hint', 'aria-live': 'polite' });
  const caps = new Map<KeyAction, HTMLElement>();
  let awaited: KeyAction | undefined;

  const show = (action?: KeyAction, text = ADVICE): void => {
    awaited = action;
    setText(advice, text);
    for (const [each, cap] of caps) setText(cap, each === awaited ? '…' : bindings.label(each));
  };
  const take = (event: KeyboardEvent): void => {
    if (!awaited || event.repeat || event.key === 'Tab') return;
    // This key is only being named, so it must not close the dialog or move the focus.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape' || bindings.bind(awaited, event)) show();
    else show(awaited, 'That key has another use. Press a different one, or Esc.');
  };

  const buttons = (Object.keys(NAMES) as KeyAction[]).map((action) => {
    const made = button(NAMES[action], () => {
      // Safari gives a clicked button no focus.
      made.focus();
      show(action, `Press the key for "${NAMES[action]}", or Esc.`);
    });
    caps.set(action, made.appendChild(element('kbd')));
    made.addEventListener('keydown', take);
    made.addEventListener('blur', () => show());
    return made;
  });
  const reset = button('Reset keys', () => {
    bindings.reset();
    show();
  });
  show();
  return element(
    'div',
    {},
    element('div', { class: 'choices bindings' }, ...buttons, reset),
    advice,
  );
}
