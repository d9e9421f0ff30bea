// The marker's own copies of p5 and of a few other libraries, which stand in for those on a CDN.
import { readOwn } from '../../common/own-files';

/** Each copy's file in MARKER_FOLDER, and the package and file that the build takes it from, unless it is ours. */
export const COPIES = {
  'p5-1.js': { name: 'p5 1.11.13', from: 'p5', file: 'lib/p5.min.js' },
  'p5-2.js': { name: 'p5 2.4.0', from: 'p5-v2', file: 'lib/p5.min.js' },
  'p5.sound-1.js': { name: 'p5.sound for p5 1.x', from: 'p5', file: 'lib/addons/p5.sound.min.js' },
  'p5.sound-2.js': { name: 'p5.sound 0.4.1', from: 'p5.sound', file: 'dist/p5.sound.min.js' },
  'jquery-1.js': { name: 'jquery 1.12.4', from: 'jquery-v1', file: 'dist/jquery.min.js' },
  'jquery-3.js': { name: 'jquery 3.8.0', from: 'jquery', file: 'dist/jquery.min.js' },
  'howler.js': { name: 'howler 2.2.4', from: 'howler', file: 'dist/howler.min.js' },
  'anime.js': { name: 'animejs 3.2.2', from: 'animejs', file: 'lib/anime.min.js' },
  'lodash.js': { name: 'lodash 4.18.1', from: 'lodash', file: 'lodash.min.js' },
  'react.js': { name: 'react 18.3.1', from: 'react', file: 'umd/react.production.min.js' },
  'react-dom.js': {
    name: 'react-dom 18.3.1',
    from: 'react-dom',
    file: 'umd/react-dom.production.min.js',
  },
  // The version that Phaser's most followed tutorials name. Later ones dropped some of its calls.
  'phaser.js': { name: 'phaser 3.55.2', from: 'phaser', file: 'dist/phaser.min.js' },
  'sweetalert.js': { name: 'a stand-in for SweetAlert' },
  'webfont.js': { name: 'a stand-in for Web Font Loader' },
} as const;

/** The addresses of the libraries other than p5, by their last part. */
const OTHERS = {
  jquery: /^jquery(@.*|(-[\d.]+|-latest)?(\.slim)?(\.min)?\.js)?$/,
  howler: /^howler(@.*|(\.core)?(\.min)?\.js)?$/,
  anime: /^anime(js@[23].*|(\.min)?\.js)$/,
  lodash: /^lodash(@.*|(\.min)?\.js)?$/,
  react: /^react\.(production\.min|development)\.js$/,
  'react-dom': /^react-dom\.(production\.min|development)\.js$/,
  phaser: /^phaser(@.*|(-arcade-physics)?(\.min)?\.js)?$/,
  sweetalert: /^sweetalert2?(@.*|(\.all)?(\.min)?\.js)?$/,
  webfont: /^webfont(loader)?(@.*|(\.min)?\.js)$/,
};

export interface Copy {
  file: keyof typeof COPIES;
  /** It is imported, and must export p5. */
  isModule: boolean;
}

/** The copy that answers an address, if there is one. */
export function copyFor({ hostname, pathname, search }: URL): Copy | undefined {
  const path = decodeURIComponent(pathname.replace(/%(?![\da-f]{2})|%[89a-f]./gi, ''));
  const last = path
    .replace(/\/(\+esm)?$/, '')
    .split('/')
    .at(-1)!;
  const major = /(?:@[\^~=]?|[/-])v?(\d+)(?=[./?]|$)/.exec(path)?.[1];
  const isModule = /esm|skypack|jspm|module|\.mjs/.test(hostname + path + search);
  if (/(^|\/)p5(\.js|\.sound|js)?([@/.]|$)/.test(path))
    return copyOfP5(path, last, major, isModule);

  const name = (Object.keys(OTHERS) as (keyof typeof OTHERS)[]).find((each) =>
    OTHERS[each].test(last),
  );
  if (!name || isModule) return undefined;
  // Each major version of Phaser is another engine.
  if (name === 'phaser' && major !== '3') return undefined;
  // Lodash 4 dropped and renamed many calls.
  if (name === 'lodash' && (major ?? '4') !== '4') return undefined;
  // With no version, jQuery's own site still gives 1.x.
  const isOld = major ? Number(major) < 3 : hostname === 'code.jquery.com';
  return { file: name === 'jquery' ? `jquery-${isOld ? 1 : 3}.js` : `${name}.js`, isModule };
}

function copyOfP5(
  path: string,
  last: string,
  major: string | undefined,
  isModule: boolean,
): Copy | undefined {
  if (/^p5\.sound(@.*|(\.min)?\.js)?$/.test(last)) {
    // The package of that name is made for p5 2.x. The one for 1.x lies inside p5's own.
    const isOwnPackage = /p5\.sound[@/]/.test(path) || major === '2';
    return { file: isOwnPackage ? 'p5.sound-2.js' : 'p5.sound-1.js', isModule: false };
  }
  if (!/^p5(@.*|(\.esm)?(\.min)?\.m?js)?$/.test(last)) return undefined;
  // With no version, a CDN gives the latest.
  return { file: major === '0' || major === '1' ? 'p5-1.js' : 'p5-2.js', isModule };
}

/** An address as the result's notes give it. */
export const addressOf = (url: string): string => url.replace(/[?#].*/, '').slice(0, 200);

export function copyAt(address: string): Copy | undefined {
  return URL.canParse(address) ? copyFor(new URL(address)) : undefined;
}

/** A copy as a module, or as a script that may come from another site. */
export function readCopy({ file, isModule }: Copy): string {
  const script = `${readOwn(file)}\n//# sourceURL=${file.replace(/-\d/, '')}`;
  // Browsers hide what a script from another site throws, so it runs as one of the page's own.
  const run = `document.documentElement.appendChild(
    Object.assign(document.createElement('script'), { text: ${JSON.stringify(script)} }),
  ).remove();`;
  return isModule ? `${run} export default p5;` : run;
}
