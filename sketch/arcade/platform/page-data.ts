import type { CompactLevel } from '../formats/protocol/compact-level';

/** What the build, or `breaker play`, has written into the page, each in a JSON script element. */
interface PageData {
  /** A data URL for each PNG in assets/. `loadImage` cannot read files beside a page on disk. */
  sprites: Record<string, string>;
  /** The files of levels/, in order, by name. */
  campaign: Record<string, CompactLevel>;
  /** The levels named on the command line. */
  opened: CompactLevel[];
}

export function pageData<Name extends keyof PageData>(name: Name): PageData[Name] {
  return JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? '') as PageData[Name];
}
