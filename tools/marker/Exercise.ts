// What a brief tells `breaker new`. The exercise is cut out of the brief's model answer.
import type { Settings } from './observations';

/** A function whose body the student writes. Nothing here may quote that body. */
export interface Gap {
  /** As a project names it. */
  file: string;
  /** How the function's first line begins. */
  head: string;
  todo: string;
  /** What stands in until then, so that the project builds and runs. */
  meanwhile?: string[];
}

/** One step of an exercise, with a file of tests. Stages are numbered from 1, in their order. */
export interface Stage {
  /** The item of the checklist that it earns. */
  item: string;
  /** Whether the items of later stages cannot be played without it. */
  isNeededLater?: boolean;
  gaps: Gap[];
}

/** A section that the student's README must have. */
export interface Topic {
  heading: string;
  todo: string;
  /** What the model answer says there. */
  written: string;
}

/** What a student's Java project has that its port can use. */
export interface JavaFiles {
  /** By their paths within assets/. */
  readonly assets: ReadonlyMap<string, Buffer>;
  /** Its JSON files. `name` is the path less the folders that only say what the file is. */
  readonly data: { path: string; name: string; bytes: Buffer }[];
  /** Whether its code names this file. */
  names(path: string): boolean;
}

/** A project that is being put together. */
export interface Draft {
  readonly files: Map<string, string | Buffer>;
  /** It has an empty sketch, and none of the model answer's files. */
  readonly isBare: boolean;
  /** What was chosen or changed, for the student to check. */
  readonly notes: string[];
  /** Why a file of the Java project could not be brought, by its path. */
  readonly faults: Map<string, string>;
  /** A file of this repository's that the exercise lists in `stock`. */
  stock(path: string): Buffer;
  /** Replaces text that the file holds exactly once. */
  replace(file: string, old: string, text: string): void;
}

/** A number or a colour of the model answer: its file, the text just before it, and its new value. */
export type Value = [file: string, before: string, value: number | string];

export interface Exercise {
  /** The folder, under sketch/, test/sketch/ and test/stages/, of the model answer and its tests. */
  folder: string;
  /** Files from above that folder that it imports, each with the exports that it needs. */
  borrowed?: Record<string, string[]>;
  /** The pictures and levels that `furnish` may ask for. */
  stock?: string[];
  guide: string;
  /** How the game is played, to open the student's README. */
  about: string;
  topics: Topic[];
  /** The model answer's values under these settings. */
  values(settings: Settings): Value[];
  /** Adds levels and sprites: ours, or those of the student's Java project. */
  furnish?(draft: Draft, settings: Settings, java?: JavaFiles): void;
  /** Stages past the brief's. Their answers are the diffs in this guide, under `## Stage N`. */
  optional?: {
    guide: string;
    /** The numbers of those that a rubric with these items and settings makes compulsory. */
    askedFor(items: string[], settings: Settings): number[];
  };
  /** The text of the exercise as the first release wrote it, by path. */
  firstRelease?: Record<string, string>;
  java: {
    /** Words that the code of a Java project of this brief is likely to hold. */
    signs: RegExp[];
    /** The file for a class whose name has these words. The first that fits decides. */
    homes: [words: RegExp, file?: string][];
    /** The file of the parent of the class in each file. */
    parents?: Record<string, string>;
  };
}
