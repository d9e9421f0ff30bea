// From an instructor's file to a Rubric. Each fault is thrown with its place.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Node } from 'jsonc-parser';
import { UsageError } from '../../common/exit';
import { inTurn } from '../../common/lists';
import type { Markable } from '../../marker/Assignment';
import { plainCriteria, type Check, type Setting } from '../../marker/Checklist';
import { compileCheck } from '../../marker/checks';
import type { Settings } from '../../marker/observations';
import { fileFault } from '../files';
import { assignmentNamed, briefRubric, itemLines, plainRubric, type Assignments } from './criteria';
import { JsonFile } from './JsonFile';
import { readLatePolicy } from './late-policy';
import {
  EXTENSION_LINE,
  LATE_LINE,
  MOST_POINTS,
  OVERALL_LINE,
  type HandLine,
  type Level,
  type Rubric,
} from './Rubric';

const LARGEST_RUBRIC = 100_000;
const MOST_CHECKS = 50;
/** Each is chosen by one digit. */
const MOST_LEVELS = 9;
const FIELDS = ['assignment', 'settings', 'checks', 'byHand', 'late', 'version'];

class RubricReader {
  private readonly fields: Map<string, Node>;
  /** The points of every item and check that is marked. */
  private readonly points = new Map<string, number>();
  private readonly ids = new Set([LATE_LINE, OVERALL_LINE, EXTENSION_LINE]);

  constructor(
    private readonly json: JsonFile,
    private readonly assignment: Markable,
  ) {
    const ids = assignment.items.map(({ id }) => id);
    const shape = `this is not a rubric, such as { "${ids[0]}": 2 }`;
    this.fields = json.fieldsOf(json.root, [...ids, ...FIELDS], shape);
  }

  async read(): Promise<Rubric> {
    const { json, assignment, fields, points } = this;
    const [version, late] = [fields.get('version'), fields.get('late')];
    if (version && version.value !== 1) throw json.fault(version, 'the version must be 1');
    for (const id of plainCriteria(assignment).items) points.set(id, 1);
    for (const [id, node] of fields) {
      if (!FIELDS.includes(id)) points.set(id, this.pointsIn(node, id));
    }
    // A further item that is not named leaves its id free for a hand line.
    for (const id of points.keys()) this.ids.add(id);
    const [settings, checks] = [this.settings(), await this.checks()];
    const criteria = { checklist: assignment, items: [...points.keys()], settings, checks };
    return {
      assignment: assignment.id,
      settings,
      items: itemLines(criteria, (id) => points.get(id)!),
      checks,
      byHand: this.handLines(),
      ...(late && { late: readLatePolicy(json, late) }),
    };
  }

  private settings(): Settings {
    const [node, known] = [this.fields.get('settings'), this.assignment.settings];
    const shape = '"settings" must be names with their values, between { and }';
    const given = node ? [...this.json.fieldsOf(node, Object.keys(known), shape)] : [];
    return Object.fromEntries(
      given.map(([name, value]) => [name, this.setting(value, name, known[name]!)]),
    );
  }

  private setting(node: Node, name: string, setting: Setting): number | string {
    const { type, value } = node;
    if (!('least' in setting)) {
      if (type === 'string' && /^#[\da-f]{6}$/i.test(value)) return value.toLowerCase();
      throw this.json.fault(node, `"${name}" must be a colour such as "${setting.usual}"`);
    }
    const { least, most, isWhole } = setting;
    const isNumber = isWhole ? Number.isInteger(value) : type === 'number';
    if (isNumber && value >= least && value <= most) return value;
    const rule = `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
    throw this.json.fault(node, `"${name}" must be ${rule}, with no quotes round it`);
  }

  private checks(): Promise<Check[]> {
    const { json } = this;
    const shape = '"checks" must be a list such as [{ "file": "pause.ts", "points": 1 }]';
    const entries = json.entriesOf(this.fields.get('checks'), shape);
    const extra = entries[MOST_CHECKS];
    if (extra) throw json.fault(extra, `a rubric may have ${MOST_CHECKS} checks`);
    return inTurn(entries, async (entry) => {
      const fields = json.fieldsOf(entry, ['file', 'points', 'id', 'title'], shape);
      const [file, points] = [fields.get('file'), fields.get('points')];
      if (!file) throw json.fault(entry, shape);
      const path = this.pathIn(file, 'file');
      if (!existsSync(path)) throw json.fault(file, `there is no file ${path}`);
      const { id, title } = this.naming(entry, fields, basename(path).replace(/\.\w+$/, ''));
      if (this.assignment.items.some((item) => item.id === id)) {
        throw json.fault(entry, `an item has the id "${id}". Give this check an "id" of its own`);
      }
      this.points.set(id, points ? this.pointsIn(points, id) : 1);
      return { id, title, ...(await compileCheck(path)) };
    });
  }

  private handLines(): HandLine[] {
    const { json } = this;
    const shape = '"byHand" must be a list of lines such as { "id": "design", "points": 2 }';
    return json.entriesOf(this.fields.get('byHand'), shape).map((entry) => {
      const fields = json.fieldsOf(entry, ['id', 'title', 'points', 'levels', 'from'], shape);
      const [worth, levels, from] = ['points', 'levels', 'from'].map((name) => fields.get(name));
      if (!fields.get('id')?.value || !worth) throw json.fault(entry, shape);
      const { id, title } = this.naming(entry, fields, '');
      const points = this.pointsIn(worth, id);
      return {
        id,
        title,
        points,
        ...(levels && { levels: this.levels(levels, points) }),
        ...(from && { from: this.pathIn(from, 'from') }),
      };
    });
  }

  private levels(list: Node, most: number): Level[] {
    const { json } = this;
    const shape = `"levels" must list 1 to ${MOST_LEVELS} such as { "description": "Clear", "points": 2 }`;
    const entries = json.entriesOf(list, shape);
    if (entries.length === 0 || entries.length > MOST_LEVELS) throw json.fault(list, shape);
    return entries.map((entry) => {
      const fields = json.fieldsOf(entry, ['description', 'points'], shape);
      if (fields.size < 2) throw json.fault(entry, shape);
      return {
        description: json.string(fields.get('description')!, 'description'),
        points: json.number(fields.get('points')!, 'points', most, 'points'),
      };
    });
  }

  private naming(
    entry: Node,
    fields: Map<string, Node>,
    usual: string,
  ): Pick<Check, 'id' | 'title'> {
    const textOf = (name: string): string | undefined =>
      fields.has(name) ? this.json.string(fields.get(name)!, name) : undefined;
    const id = textOf('id') || usual;
    if (this.ids.has(id)) throw this.json.fault(entry, `another line has the id "${id}"`);
    if (id in Object.prototype) throw this.json.fault(entry, `a line cannot have the id "${id}"`);
    this.ids.add(id);
    return { id, title: textOf('title') || id };
  }

  private pointsIn(node: Node, name: string): number {
    return this.json.number(node, name, MOST_POINTS, 'points');
  }

  /** A path starts from the rubric's own folder. */
  private pathIn(node: Node, name: string): string {
    return resolve(dirname(this.json.file), this.json.string(node, name));
  }
}

/** `known` is the assignment that `--assignment` or a marks folder has named already. */
export async function parseRubric(
  text: string,
  file: string,
  assignments: Assignments,
  known?: string,
): Promise<Rubric> {
  const json = new JsonFile(text, file);
  const field = json.root.children?.find(({ children }) => children?.[0]?.value === 'assignment');
  const node = field?.children?.[1];
  const ids = assignments.map(({ id }) => id);
  if (node && !ids.includes(node.value)) {
    throw json.fault(node, `"assignment" must be one of ${ids.join(', ')}`);
  }
  if (node && known !== undefined && known !== node.value) {
    throw new UsageError(`${file} is a rubric for ${node.value}, and not for ${known}.`);
  }
  return new RubricReader(
    json,
    assignmentNamed(node?.value ?? known ?? ids[0], assignments),
  ).read();
}

function textOf(file: string): string {
  if (existsSync(file) && statSync(file).size > LARGEST_RUBRIC) {
    throw new UsageError(`${file} is over the limit of ${LARGEST_RUBRIC / 1000} kB for a rubric.`);
  }
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw fileFault(file, 'read', error);
  }
  if (/[\0\ufffd]/.test(text)) throw new UsageError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

/** The rubric that `--rubric` and `--assignment` come to. The first is a file, or "brief". */
export async function chooseRubric(
  { rubric: file, assignment: known }: { rubric?: string; assignment?: string },
  assignments: Assignments,
): Promise<Rubric> {
  const assignment = assignmentNamed(known ?? assignments[0].id, assignments);
  if (file === undefined) return plainRubric(assignment);
  const isBrief = file === 'brief' && !statSync(file, { throwIfNoEntry: false })?.isFile();
  if (isBrief) return briefRubric(assignment);
  return parseRubric(textOf(file), file, assignments, known);
}
