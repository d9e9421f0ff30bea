import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { Files } from './Files';

/** A site serves the files under this folder, which tells a relative address from one with a `/`. */
export const MOUNT = '~submission/';
/** A base path, such as `/~ana/games/breaker/`, has no more folders than this. */
const LONGEST_BASE = 4;

/** The address at which a site serves a file. */
export const addressFor = (path: string): string =>
  `/${MOUNT}${path.split('/').map(encodeURIComponent).join('/')}`;

export interface Found {
  path: string;
  body: Buffer;
  /** It was found only by ignoring letter case. */
  isMiscased: boolean;
}

/** Finds the file that a page means by an address, as the student's own server would have. */
export class Finder {
  private byLowerCase?: Map<string, string>;
  /** The folders that `/` may mean: the top, and each one on the way to the page, such as dist/. */
  private readonly roots: string[];

  constructor(
    private readonly files: Files,
    private readonly page: string,
  ) {
    const folders = page.split('/').slice(0, -1);
    this.roots = [...folders.map((_, up) => folders.slice(0, folders.length - up).join('/')), ''];
  }

  /** Finds what the `src` of one of the page's own tags names. */
  findLinked(address: string): Promise<Found | undefined> {
    const src = unescape(address.replace(/[?#].*/, '')).normalize();
    const fromPage = posix.join(MOUNT, posix.dirname(this.page), src);
    return this.find(src.startsWith('/') ? src.slice(1) : fromPage.replace(/^(\.\.\/)+/, ''));
  }

  /** `asked` is the path of an address, without its first `/`. */
  async find(asked: string): Promise<Found | undefined> {
    // Development servers and most hosts answer `/play` with play.html, or with play/index.html.
    const endings = posix.extname(asked) ? [''] : ['', '.html', '/index.html'];
    for (const place of endings.flatMap((ending) => this.placesOf(asked + ending))) {
      const exact = await this.files.read(place);
      if (exact) return { path: place, body: exact, isMiscased: false };
      this.byLowerCase ??= new Map(this.files.paths.map((path) => [path.toLowerCase(), path]));
      const path = this.byLowerCase.get(place.toLowerCase());
      const body = path && (await this.files.read(path));
      if (body) return { path, body, isMiscased: true };
    }
    return undefined;
  }

  private placesOf(asked: string): string[] {
    if (asked.startsWith(MOUNT)) {
      // On the student's server `../` stops at the folder that is served, which may be the page's.
      const path = asked.slice(MOUNT.length);
      const isAbove = !path.startsWith(`${this.roots[0]}/`);
      return isAbove ? [path, ...this.roots.map((root) => posix.join(root, path))] : [path];
    }
    // A build that was made for `/breaker/` asks for `/breaker/main.js`.
    const parts = asked.split('/');
    const endings = parts.slice(0, LONGEST_BASE + 1).map((_, base) => parts.slice(base).join('/'));
    return endings.flatMap((ending) => this.roots.map((root) => posix.join(root, ending)));
  }
}
