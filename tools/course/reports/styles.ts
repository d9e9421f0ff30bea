export const STYLES = `
:root { color-scheme: light dark; --line: #8884; --pass: light-dark(#12692f, #6ddb8f);
  --fail: light-dark(#b3261e, #ff9088); --unsure: light-dark(#805300, #ffcf5c); }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 0 auto; padding: 1rem; }
h1, h2, h3, p, li, td:first-child { overflow-wrap: anywhere; }
h2 { margin-bottom: 0; }
h3 { font-size: 1em; margin: 0.5rem 0 0; }
section { border-top: 2px solid var(--line); margin-top: 2rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--line); }
th, td + td { white-space: nowrap; }
td:first-child { min-width: 8rem; }
.pass { color: var(--pass); }
.fail { color: var(--fail); font-weight: 700; }
.unsure, .unmarked, .conflict, .partial { color: var(--unsure); font-weight: 700; }
td.unsure, td.unmarked, td.conflict { background: #fb03; }
td.fail { background: #f002; }
.items { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 0.75rem; }
article, figure { border: 1px solid var(--line); border-radius: 6px; padding: 0.25rem 0.75rem 0.75rem; margin: 0; }
article { display: flex; flex-direction: column; }
article p { margin: 0.25rem 0 0.5rem; }
article img { margin-top: auto; }
.decided { border-left: 3px solid light-dark(#0b57d0, #7cb7ff); padding-left: 0.5rem; white-space: pre-line; }
img { box-sizing: border-box; width: 100%; border: 1px solid var(--line); }
.more { display: flex; flex-wrap: wrap; gap: 0 1.5rem; margin-top: 0.75rem; align-items: start; }
.more > * { flex: 1 1 20rem; }
figure { max-width: 28rem; }
svg text { font-size: 11px; fill: currentColor; }
.grid { stroke: var(--line); }
.brief { fill: none; stroke: #888; stroke-width: 2; }
circle { fill: light-dark(#0b57d0, #7cb7ff); }
`;
