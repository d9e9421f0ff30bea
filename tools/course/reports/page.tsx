// What report.html and feedback.html have in common. Each is one file, and needs no network.
import { createHash } from 'node:crypto';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLES = `
:root { color-scheme: light dark; --line: #8884; --quiet: light-dark(#5c6572, #9aa3b0);
  --pass: light-dark(#12692f, #6ddb8f); --fail: light-dark(#b3261e, #ff9088); --open: light-dark(#805300, #ffcf5c); }
body { font: 15px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
small, figcaption { color: var(--quiet); font-size: 0.85rem; font-weight: 400; }
`;

/** Preact escapes all text, so a student's or a tutor's words cannot become markup. Only `script` may run. */
export function htmlPage(
  title: string,
  styles: string,
  body: ComponentChildren,
  script?: string,
): string {
  const hash = script && createHash('sha256').update(script).digest('base64');
  const policy = hash ? `${POLICY}; script-src 'sha256-${hash}'` : POLICY;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="content-security-policy" content={policy} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES + styles }} />
      </head>
      <body>
        {body}
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
