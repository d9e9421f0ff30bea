// Some games begin only once Web Font Loader has fetched their fonts. This says that it has.

interface Config {
  active?: () => void;
}

function load({ active }: Config): void {
  document.documentElement.classList.add('wf-active');
  setTimeout(() => active?.());
}

Object.assign(window, { WebFont: { load } });
const { WebFontConfig } = window as { WebFontConfig?: Config };
if (WebFontConfig) load(WebFontConfig);

export {};
