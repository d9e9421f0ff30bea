import { join } from 'node:path';

/** The built page. It lies beside the built command, in dist/. */
export const PAGE_FILE = join(__dirname, 'breaker.html');

/** Data for the page to read. With `<` escaped, no level's name can end the element. */
export function dataElement(name: string, data: unknown): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="data-${name}">${json}</script>`;
}
