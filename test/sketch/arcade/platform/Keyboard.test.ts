import { shortcutCode } from '../../../../sketch/arcade/platform/Keyboard';

test.each([
  ['AZERTY', ',', 'KeyM', 'Comma'],
  ['AZERTY', '.', 'Comma', 'Period'],
  ['AZERTY', 'm', 'Semicolon', 'KeyM'],
  ['AZERTY', ';', 'Comma', ';'],
  ['AZERTY', '?', 'KeyM', '?'],
  ['AZERTY', '&', 'Digit1', 'Digit1'],
  ['Dvorak', 'p', 'KeyR', 'KeyP'],
  ['Russian', 'ь', 'KeyM', 'KeyM'],
  ['any', ' ', 'Space', 'Space'],
])('on a keyboard that is %s, "%s" at %s is the shortcut %s', (_, key, code, shortcut) => {
  expect(shortcutCode({ key, code })).toBe(shortcut);
});
