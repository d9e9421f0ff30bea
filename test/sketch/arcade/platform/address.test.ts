import { routeInLink } from '../../../../sketch/arcade/platform/address';

test.each([
  ['#editor/v1/abc', 'editor/v1/abc'],
  ['file:///C:/Users/Ann/breaker.html#editor/v1/ab\r\n c ', 'editor/v1/abc'],
  ['editor/v1/abc', 'editor/v1/abc'],
  ['v1/abc', 'editor/v1/abc'],
  ['#editor/', 'editor/'],
  ['Beat this: #endless/41. I got 900', 'endless/41'],
  ['https://example.org/b/#endless/4x', 'endless/4x'],
  ['#classic', undefined],
  ['hello', undefined],
])('%j is a link to %p', (text, route) => {
  expect(routeInLink(text)).toBe(route);
});
