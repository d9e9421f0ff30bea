// The marker's own copies of p5, which stand in for those on a CDN.
import { readOwn } from '../../common/own-files';

/** Each copy's file in MARKER_FOLDER, and the package and file that the build takes it from. */
export const COPIES = {
  'p5-1.js': { name: 'p5 1.11.13', from: 'p5', file: 'lib/p5.min.js' },
  'p5-2.js': { name: 'p5 2.4.0', from: 'p5-v2', file: 'lib/p5.min.js' },
  'p5.sound-1.js': { name: 'p5.sound for p5 1.x', from: 'p5', file: 'lib/addons/p5.sound.min.js' },
  'p5.sound-2.js': { name: 'p5.sound 0.4.1', from: 'p5.sound', file: 'dist/p5.sound.min.js' },
} as const;

export interface Copy {
  file: keyof typeof COPIES;
  /** It is imported, and must export p5. */
  isModule: boolean;
}

/** The copy that answers an address, if it is one of p5 or p5.sound. */
export function copyFor({ hostname, pathname, search }: URL): Copy | undefined {
  const path = decodeURIComponent(pathname.replace(/%(?![\da-f]{2})|%[89a-f]./gi, ''));
  if (!/(^|\/)p5(\.js|\.sound|js)?([@/.]|$)/.test(path)) return undefined;
  const last = path
    .replace(/\/(\+esm)?$/, '')
    .split('/')
    .at(-1)!;
  const major = /(?:@[\^~=]?|\/)v?(\d+)(?=[./?]|$)/.exec(path)?.[1];
  if (/^p5\.sound(@.*|(\.min)?\.js)?$/.test(last)) {
    // The package of that name is made for p5 2.x. The one for 1.x lies inside p5's own.
    const isOwnPackage = /p5\.sound[@/]/.test(path) || major === '2';
    return { file: isOwnPackage ? 'p5.sound-2.js' : 'p5.sound-1.js', isModule: false };
  }
  if (!/^p5(@.*|(\.esm)?(\.min)?\.m?js)?$/.test(last)) return undefined;
  const isModule = /esm|skypack|jspm|module|\.mjs/.test(hostname + path + search);
  // With no version, a CDN gives the latest.
  return { file: major === '0' || major === '1' ? 'p5-1.js' : 'p5-2.js', isModule };
}

export function copyAt(address: string): Copy | undefined {
  return URL.canParse(address) ? copyFor(new URL(address)) : undefined;
}

/** A copy as a module, or as a script that may come from another site. */
export function readCopy({ file, isModule }: Copy): string {
  const script = `${readOwn(file)}\n//# sourceURL=p5.js`;
  // Browsers hide what a script from another site throws, so it runs as one of the page's own.
  const run = `document.documentElement.appendChild(
    Object.assign(document.createElement('script'), { text: ${JSON.stringify(script)} }),
  ).remove();`;
  return isModule ? `${run} export default p5;` : run;
}
