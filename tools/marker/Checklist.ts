// What a brief tells the marker, and what a rubric asks of it.
import type { Files } from '../submission/Files';
import type { Driver, Guide } from './driver/Driver';
import type { Stage } from './Exercise';
import type { Evidence } from './judge/Evidence';
import type { Item } from './Item';
import type { Observation, Plan, Settings } from './observations';
import type { Details } from './Result';

/** A number of the brief's, or a colour, that a rubric may change. */
export type Setting =
  | { usual: number; about: string; least: number; most: number; isWhole?: boolean }
  /** A colour is written as `#rrggbb`. */
  | { usual: string; about: string };

/** Where trials are carried out: a tab of the browser, or a simulated game in the tests. */
export interface Venue {
  /** The page to load. A trial may change it, to follow a link from a menu. */
  url: string;
  /** Why nothing more can be run, if that is so. */
  readonly stop?: unknown;
  /** The submission, as it was handed in. */
  readonly files: Pick<Files, 'paths' | 'read'>;
  /** The files that the page has loaded, or that the marker built into it. */
  readonly used: string[];
  /** Those of them that the marker built into it. */
  readonly builtIn?: string[];
  /** Puts text in place of some files, building the page again if need be. An empty map undoes it. */
  replaceFiles(standIns: Map<string, string>): Promise<void>;
  /** Loads the page afresh, carries out one trial, and gives all that it reported. */
  run(plan: Omit<Plan, 'pictures' | 'settings'>): Promise<Observation[]>;
}

/** The trials that a checklist's items share. The page carries them out, as a `Guide`. */
export interface Trials<Seen = Evidence, Playing = Driver> extends Guide<Playing> {
  /** Runs as few trials as settle the `wanted` items. */
  run(venue: Venue, wanted: string[], settings: Settings): Promise<Seen>;
  /** What `start` and `find` need to know from those trials. It is added to each item's plan. */
  lessons?(evidence: Seen): object;
  /** The text to put in place of the game's own level files. Nothing, if it has none. */
  levelFiles?(level: unknown, venue: Venue): Promise<Map<string, string> | undefined>;
}

/** The lines of a brief that playing can settle. Both Node and the student's page load it. */
export interface Checklist<Seen = Evidence, Playing = Driver> {
  id: string;
  /** Raise it when a verdict may change, so that a marks folder plays its class again. */
  version: number;
  title: string;
  /** This checklist as it is built for the student's page: a path from the marker's folder. */
  script: string;
  settings: Record<string, Setting>;
  items: Item<Seen, Playing>[];
  trials: Trials<Seen, Playing>;
  /** The steps of its exercise. By them the marker knows work that is not written yet. */
  stages?: Stage[];
  /** What is worth mending, and costs no marks. */
  advice?(evidence: Seen, settings: Settings): string[];
  /** With no evidence, the game could not be played. */
  details?(evidence?: Seen): Details;
}

/** Checks that a checklist's parts agree on its own evidence and plans, which the marker need not know. */
export function checklistOf<Seen, Playing>(checklist: Checklist<Seen, Playing>): Checklist {
  return checklist as unknown as Checklist;
}

/** An instructor's own item. */
export interface Check {
  id: string;
  title: string;
  /** The name of its TypeScript file, for messages. */
  file: string;
  /** The file and all that it imports as one script, with its source map inside. */
  code: string;
}

/** What a submission is marked against. */
export interface Criteria {
  checklist: Checklist;
  /** The ids to mark, of the checklist's items and of `checks`. */
  items: string[];
  /** Those that differ from the brief's. */
  settings: Settings;
  checks: Check[];
}

/** The brief as it stands: its own items, and no further one. */
export function plainCriteria(checklist: Checklist): Criteria {
  const items = checklist.items.filter(({ isFurther }) => !isFurther).map(({ id }) => id);
  return { checklist, items, settings: {}, checks: [] };
}

/** Every setting, whether it was changed or not. */
export function settingsOf({
  checklist,
  settings,
}: Pick<Criteria, 'checklist' | 'settings'>): Settings {
  const usual = Object.entries(checklist.settings).map(([name, { usual }]) => [name, usual]);
  return { ...Object.fromEntries(usual), ...settings };
}

/** The checklist's items, and the checks as items too. */
export function itemsOf({ checklist, checks }: Criteria): Item[] {
  const own = checks.map(({ id, title, file }) => ({
    id,
    title,
    isFurther: true,
    isCheck: true,
    // A check may read any of them.
    settings: Object.keys(checklist.settings),
    unseen: `The check in ${file} ended with no ruling.`,
  }));
  return [...checklist.items, ...own];
}

/** All that an item's verdict depends on besides the submission. While it is the same, so is the verdict. */
export function basisOf(criteria: Criteria, id: string): string {
  const settings = settingsOf(criteria);
  const names = itemsOf(criteria).find((item) => item.id === id)?.settings ?? [];
  const code = criteria.checks.find((check) => check.id === id)?.code;
  return JSON.stringify([criteria.checklist.version, names.map((name) => settings[name]), code]);
}
