// Finds a port's own levels, and writes the marker's in their place and in their spelling.
import { parse } from 'jsonc-parser';
import { leastBy } from '../../common/lists';
import type { Venue } from '../../marker/Checklist';
import type { Point } from '../../marker/driver/geometry';
import type { LevelSource } from './sightings';

/** A level in the brief's format. A brick with no `id` gets the port's commonest. */
export interface Level {
  name?: string;
  bricks: (Point & { id?: string; hp?: number; powerup?: string })[];
  /** The level that follows, which is written to another of the port's files. */
  next_level?: Level;
  /** A level for that other file, to which nothing links. The level that follows then gets a new file. */
  spare?: Level;
}

type Json = Record<string, unknown>;

/** One of a port's levels. A file may hold several, so `content` is a part of `file`. */
interface OwnLevel {
  path: string;
  file: unknown;
  content: Json;
  /** What a link to it would say. */
  name: string;
}

interface Link {
  text: string;
  to?: OwnLevel;
}

/** The ways in which ports spell each of the brief's fields, less case and punctuation. */
const SPELLINGS: Record<string, RegExp> = {
  bricks: /^(bricks?|blocks)$/,
  id: /^(id|sprite(id)?|colou?r|type)$/,
  hp: /^(hp|hits|hitpoints|health|strength|durability)$/,
  powerup: /^(powerup|power|bonus)$/,
  next_level: /^next(level|lvl)?$/,
};
const OWN_FIELDS = ['name', 'bricks', 'next_level', 'spare'];
const NO_LEVEL = /(^|\/)(package(-lock)?|[tj]sconfig.*|.*manifest)\.json$/i;
const DATA = /\.(json[c5]?|txt|csv|tsv|ya?ml|xml|lvl|level|dat)$/i;
const CODE = /\.([cm]?js|html?)$/i;
const LIBRARY = /(^|\/)(node_modules\/|p5[\w.-]*\.js$)/i;
/** What a bundler leaves in its output: its own helpers, or lines far longer than anyone types. */
const BUNDLED = /__webpack|__toESM|parcelRequire|^\s*\/\/ \S+\.json$|^.{1000}/m;
/** A brick of the brief's, written as code or as JSON. */
const BRICK =
  /\{(?=[^{}]{0,120}\bx\\?"?\s*:\s*-?\d)(?=[^{}]{0,120}\by\\?"?\s*:\s*-?\d)[^{}]{0,120}\bid\\?"?\s*:/i;
/** Levels lie no deeper in a file than this. No more files than this are read, and none of more bytes. */
const DEEPEST = 3;
const MOST_FILES = 100;
const LARGEST_FILE = 2_000_000;
/** A level in which nothing lies further out than this may count in columns and rows. */
const MOST_COLUMNS = 40;
/** The brief's brick, which is the size of a cell of such a level. */
const CELL = { x: 20, y: 10 };
const NEW_FILE = 'marker2';

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;
const isEnd = (link: unknown): boolean => /^(|no\W?more|none|end)$/i.test(String(link));
const folderOf = (path: string): string => path.replace(/[^/]*$/, '');
const stemOf = (path: string): string => path.replace(/^.*\/|\.json\w?$/gi, '');

function keyIn(object: Json, field: string): string | undefined {
  const spelling = SPELLINGS[field] ?? new RegExp(`^${field}$`);
  return Object.keys(object).find((key) => spelling.test(key.replace(/[\W_]/g, '').toLowerCase()));
}

const valueIn = (object: Json, field: string): unknown => object[keyIn(object, field) ?? field];

function placeOf(brick: Json): Point {
  const [x, y] = ['x', 'y'].map((axis) => parseFloat(String(valueIn(brick, axis))));
  return { x: x!, y: y! };
}

function bricksOf(content: Json): Json[] {
  const bricks = valueIn(content, 'bricks');
  const isBrick = (brick: unknown): boolean =>
    isObject(brick) && Object.values(placeOf(brick)).every(Number.isFinite);
  return Array.isArray(bricks) && bricks.every(isBrick) ? bricks : [];
}

/** A port may forgive what its Java parser did, and the quotes of the brief's own example. */
async function readLevelFile(files: Venue['files'], path: string): Promise<unknown> {
  try {
    const text = new TextDecoder().decode(await files.read(path, LARGEST_FILE));
    return parse(text.replace(/[“”]/g, '"'));
  } catch {
    // It is too large to be a level, or its brackets are nested deeper than the stack.
    return undefined;
  }
}

function levelsWithin(value: unknown, depth = 0): Json[] {
  if (!isObject(value) || depth > DEEPEST) return [];
  if (bricksOf(value).length > 0) return [value];
  return Object.values(value).flatMap((inner) => levelsWithin(inner, depth + 1));
}

/** A port's levels, and how it spells them. */
export class LevelFiles {
  private readonly all: OwnLevel[];
  private readonly bricks: Json[];
  /** The port's own links, each with the level that it leads to. */
  private readonly links: Link[];

  private constructor(
    /** Those that it has loaded or built in, in the order of their files' names. */
    private readonly used: OwnLevel[],
    /** The others in their folders, which it may load later. */
    beside: OwnLevel[],
    readonly source: LevelSource,
  ) {
    this.all = [...used, ...beside];
    this.bricks = this.all.flatMap(({ content }) => bricksOf(content));
    this.links = this.findLinks();
  }

  private static readonly known = new WeakMap<Venue, Promise<LevelFiles>>();

  /** They are looked for once, before the marker has given the page any file of its own. */
  static of(venue: Venue): Promise<LevelFiles> {
    if (!this.known.has(venue)) this.known.set(venue, this.find(venue));
    return this.known.get(venue)!;
  }

  private static async find({ used, builtIn = [], files }: Venue): Promise<LevelFiles> {
    const isData = (path: string): boolean => DATA.test(path) && !NO_LEVEL.test(path);
    const levelsIn = async (paths: string[]): Promise<OwnLevel[]> => {
      const levels: OwnLevel[] = [];
      const inOrder = paths.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
      for (const path of inOrder.filter(isData).slice(0, MOST_FILES)) {
        const file: unknown = await readLevelFile(files, path);
        for (const content of levelsWithin(file)) {
          const name = content === file ? stemOf(path) : String(valueIn(content, 'name'));
          levels.push({ path, file, content, name });
        }
      }
      return levels;
    };

    const own = await levelsIn([...used]);
    const unused = files.paths.filter((path) => /\.json$/i.test(path) && !used.includes(path));
    const [first] = own;
    if (first) {
      const folders = new Set(own.map(({ path }) => folderOf(path)));
      const beside = await levelsIn(unused.filter((path) => folders.has(folderOf(path))));
      return new LevelFiles(own, beside, { kind: 'file', path: first.path });
    }
    const foreign = used.find(isData);
    if (foreign) return new LevelFiles([], [], { kind: 'foreign', path: foreign });
    const [idle] = await levelsIn(unused);
    // What the marker has bundled itself hides nothing.
    const scripts = (builtIn.length > 0 ? builtIn : used).filter((path) => CODE.test(path));
    for (const path of scripts.filter((each) => !LIBRARY.test(each))) {
      const code = String(await files.read(path));
      const isBuilt = BUNDLED.test(code) || /(^|\/)(dist|build)\/|bundle/i.test(path);
      const hidesLevel = BRICK.test(code) || (!!idle && /\bbricks\b/.test(code));
      if (isBuilt && hidesLevel) return new LevelFiles([], [], { kind: 'bundle', path });
    }
    return new LevelFiles([], [], { kind: 'none', path: idle?.path });
  }

  /** The places of the bricks of the level that it likeliest starts with. */
  get firstBricks(): Point[] {
    return bricksOf(this.used[0]?.content ?? {}).map(placeOf);
  }

  /** The new text of each file. Any of them may be the one that the port starts with. */
  write(level: Level): Map<string, string> | undefined {
    if (this.used.length === 0) return undefined;
    const { next_level: next, spare } = level;
    const target = next && ((!spare && this.secondLevel()) || this.newLevel());
    const unlinked = spare && this.secondLevel();
    const link = target && this.linkTo(target);
    const contents = new Map<unknown, Json>();
    const bricks = this.spellBricks(level);
    for (const own of this.all) contents.set(own.content, this.spell(level, bricks, own, link));
    if (target) contents.set(target.content, this.spell(next, this.spellBricks(next), target));
    if (unlinked)
      contents.set(unlinked.content, this.spell(spare, this.spellBricks(spare), unlinked));

    const texts = new Map<string, string>();
    for (const { path, file } of target ? [...this.all, target] : this.all) {
      texts.set(
        path,
        JSON.stringify(file, (_, value) => contents.get(value) ?? value),
      );
    }
    // With no link of its own to copy, the marker cannot know whether the port adds `.json`.
    if (target && !this.links[0]) texts.set(folderOf(target.path) + link, texts.get(target.path)!);
    return texts;
  }

  private findLinks(): Link[] {
    return this.all.flatMap(({ content }) => {
      const text = valueIn(content, 'next_level');
      if (typeof text !== 'string' || isEnd(text)) return [];
      const isNamed = ({ name, content: other }: OwnLevel): boolean =>
        [name, valueIn(other, 'name')].some(
          (each) => String(each).toLowerCase() === stemOf(text).toLowerCase(),
        );
      return [{ text, to: this.all.find(isNamed) }];
    });
  }

  /** A port may know its levels from a list, so one that it has is safer than a new file. */
  private secondLevel(): OwnLevel | undefined {
    const others = (this.used.length > 1 ? this.used : this.all).slice(1);
    const isLinked = (own: OwnLevel): boolean => this.links.some(({ to }) => to === own);
    return others.findLast(isLinked) ?? others.at(-1);
  }

  private newLevel(): OwnLevel {
    const first = this.used[0]!;
    const content = { ...first.content, [keyIn(first.content, 'name') ?? 'name']: NEW_FILE };
    const path = `${folderOf(first.path)}${NEW_FILE}.json`;
    return { path, file: content, content, name: NEW_FILE };
  }

  private linkTo(target: OwnLevel): string {
    const own = this.links.find(({ to }) => to === target);
    const [sample] = this.links;
    if (own || !sample) return own?.text ?? target.name;
    return sample.text.replace(/[^/]*?(?=(\.json)?$)/i, () => target.name);
  }

  /** Each brick has the port's keys, and whatever else the port keeps in a brick. */
  private spellBricks(level: Level): Json[] {
    const { bricks } = this;
    const model = modelBrick(bricksOf(this.used[0]!.content));
    const cell = isGrid(bricks.map(placeOf)) && CELL;
    const kinds = Object.fromEntries(bricks.toReversed().flatMap(Object.entries));
    return level.bricks.map(({ x, y, ...more }) => {
      const place = cell ? { x: Math.round(x / cell.x), y: Math.round(y / cell.y) } : { x, y };
      const brick = { ...model };
      for (const [field, value] of Object.entries({ ...more, ...place })) {
        const key = keyIn(kinds, field) ?? field;
        const same = bricks.find((each) => isSameWord(each[key], value))?.[key];
        brick[key] = same ?? (typeof kinds[key] === 'string' ? String(value) : value);
      }
      return brick;
    });
  }

  private spell(level: Level, bricks: Json[], { content }: OwnLevel, link?: string): Json {
    const { name } = level;
    // A check may give fields of its own, which are written as they are.
    const more = Object.fromEntries(
      Object.entries(level).filter(([key]) => !OWN_FIELDS.includes(key)),
    );
    const spelt: Json = { ...content, ...more, [keyIn(content, 'bricks')!]: bricks };
    // A link may lead to a level by its name.
    if (name !== undefined && !link) spelt[keyIn(content, 'name') ?? 'name'] = name;
    const contents = this.all.map((own) => own.content);
    const next = contents.map((each) => keyIn(each, 'next_level')).find(Boolean) ?? 'next_level';
    // The chain ends as the port's own does: with no link, with null, or with a word.
    const end = contents.map((each) => each[next]).find((text) => text === null || isEnd(text));
    spelt[next] = link ?? end;
    return spelt;
  }
}

/** As `multiBall` and `multi_ball` are. */
function isSameWord(own: unknown, word: unknown): boolean {
  const bare = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase();
  return typeof own === 'string' && typeof word === 'string' && bare(own) === bare(word);
}

function isGrid(places: Point[]): boolean {
  const isSmall = places.every(({ x, y }) => x < MOST_COLUMNS && y < MOST_COLUMNS);
  const columns = new Set(places.map(({ x }) => x));
  return isSmall && places.some(({ x }) => columns.has(x + 1));
}

/** A brick that one hit breaks and that drops nothing. The commonest kind is the least likely to be special. */
function modelBrick(bricks: Json[]): Json {
  const counts = new Map<unknown, number>();
  for (const id of bricks.map((brick) => valueIn(brick, 'id'))) {
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const model = { ...leastBy(bricks, (brick) => -counts.get(valueIn(brick, 'id'))!) };
  const [hp, powerup] = [keyIn(model, 'hp'), keyIn(model, 'powerup')];
  if (hp) model[hp] = typeof model[hp] === 'string' ? '1' : 1;
  if (powerup) {
    const values = bricks.map((brick) => brick[powerup]);
    model[powerup] = values.find((value) => !value || /^(none|null)$/i.test(String(value)));
  }
  return model;
}

function isLevel(level: unknown): level is Level {
  if (!isObject(level) || !Array.isArray(level.bricks)) return false;
  const hasBricks = level.bricks.length === bricksOf(level).length;
  return hasBricks && (level.next_level === undefined || isLevel(level.next_level));
}

/** The checklist's `levelFiles`. An instructor's check may hand in anything. */
export async function levelFiles(
  level: unknown,
  venue: Venue,
): Promise<Map<string, string> | undefined> {
  if (!isLevel(level)) {
    throw new Error(
      'A level needs `bricks`, each with an x and a y, and its `next_level` must be a level too.',
    );
  }
  return (await LevelFiles.of(venue)).write(level);
}
