import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Node } from 'jsonc-parser';
import { parseLenientJson } from '../../sketch/arcade/formats/json/lenient-json';
import { LevelError, quote } from '../../sketch/arcade/formats/json/problem';
import { Source } from '../../sketch/arcade/formats/json/Source';
import { UsageError } from '../common/exit';
import { forEachItem, ITEM_IDS } from './fixed-checklist';
import { fileFault } from './files';
import {
  BRIEF_RUBRIC,
  LATE_LINE,
  OVERALL_LINE,
  type HandLine,
  type LatePenalty,
  type Rubric,
} from './rubric';

const LARGEST_RUBRIC = 100_000;
const MOST_POINTS = 10_000;
const EXAMPLE = '{ "win": 2, "velocity": 1.5 }';
const DEADLINE = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)?$/;

/** Turns the tree of a rubric file into a Rubric, or throws with the place of the first fault. */
class RubricReader {
  constructor(private readonly source: Source) {}

  read(root: Node): Rubric {
    const known = [...ITEM_IDS, 'byHand', 'late', 'version'];
    const fields = this.fieldsOf(root, known, `this is not a rubric, such as ${EXAMPLE}`);
    const [version, byHand, late] = ['version', 'byHand', 'late'].map((name) => fields.get(name));
    if (version && version.value !== 1) throw this.fault(version, 'the version must be 1');
    return {
      items: forEachItem((id) => (fields.has(id) ? this.points(fields.get(id)!, id) : 1)),
      byHand: byHand ? this.handLines(byHand) : [],
      ...(late && { late: this.penalty(late) }),
    };
  }

  private handLines(list: Node): HandLine[] {
    const shape = '"byHand" must be a list of lines such as { "id": "design", "points": 2 }';
    if (list.type !== 'array') throw this.fault(list, shape);
    const taken = new Set<string>([...ITEM_IDS, LATE_LINE, OVERALL_LINE]);
    return list.children!.map((line) => {
      const fields = this.fieldsOf(line, ['id', 'title', 'points'], shape);
      const [id, points] = [fields.get('id')?.value as unknown, fields.get('points')];
      const title: unknown = fields.has('title') ? fields.get('title')!.value : id;
      if (typeof id !== 'string' || !id || typeof title !== 'string' || !points) {
        throw this.fault(line, shape);
      }
      if (taken.has(id)) throw this.fault(line, `another line has the id ${quote(id)}`);
      taken.add(id);
      return { id, title: title || id, points: this.points(points, id) };
    });
  }

  private penalty(late: Node): LatePenalty {
    const shape = '"late" must give either "percent" or "points", as in { "percent": 10 }';
    const fields = this.fieldsOf(late, ['percent', 'points', 'perDay', 'due'], shape);
    if (fields.has('percent') === fields.has('points')) throw this.fault(late, shape);
    const unit = fields.has('percent') ? 'percent' : 'points';
    const [perDay, due] = [fields.get('perDay'), fields.get('due')];
    if (perDay && perDay.type !== 'boolean') {
      throw this.fault(perDay, '"perDay" must be true or false, with no quotes round it');
    }
    return {
      amount: this.points(fields.get(unit)!, unit),
      unit,
      perDay: perDay?.value === true,
      ...(due && { due: this.deadline(due) }),
    };
  }

  private deadline(due: Node): string {
    const [text = '', day = '', seconds] = DEADLINE.exec(String(due.value)) ?? [];
    // Date would take 30 February for a day in March.
    if (Number.isNaN(Date.parse(text)) || !new Date(day).toISOString().startsWith(day)) {
      throw this.fault(due, '"due" must be a date and time such as "2026-02-09 23:59"');
    }
    // Work that comes in during the deadline's last minute is on time.
    return new Date(Date.parse(text) + (seconds ? 999 : 59_999)).toISOString();
  }

  private points(node: Node, name: string): number {
    if (node.type === 'number' && node.value >= 0 && node.value <= MOST_POINTS) return node.value;
    const rule = `0 or more and at most ${MOST_POINTS}, with no quotes round it`;
    throw this.fault(node, `${quote(name)} must be a number of points, ${rule}`);
  }

  private fieldsOf(node: Node, known: string[], shape: string): Map<string, Node> {
    if (node.type !== 'object') throw this.fault(node, shape);
    const fields = new Map<string, Node>();
    for (const { children } of node.children!) {
      const [name, value] = children as [Node, Node];
      if (!known.includes(name.value)) {
        throw this.fault(name, `${quote(name.value)} is not one of ${known.join(', ')}`);
      }
      if (fields.has(name.value)) throw this.fault(name, `${quote(name.value)} is given twice`);
      fields.set(name.value, value);
    }
    return fields;
  }

  private fault(node: Node, message: string): Error {
    return this.source.error(node.offset, message);
  }
}

export function parseRubric(text: string, file: string): Rubric {
  const source = new Source(text, file);
  try {
    return new RubricReader(source).read(parseLenientJson(source, 'rubric'));
  } catch (error) {
    throw error instanceof LevelError ? new UsageError(error.message) : error;
  }
}

/** What `--rubric` names: a file, or else the brief's own scheme. */
export function readRubric(file: string): Rubric {
  if (file === 'brief' && !statSync(file, { throwIfNoEntry: false })?.isFile()) return BRIEF_RUBRIC;
  if (existsSync(file) && statSync(file).size > LARGEST_RUBRIC) {
    throw new UsageError(`${file} is over the limit of ${LARGEST_RUBRIC / 1000} kB for a rubric.`);
  }
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw fileFault(file, 'read', error);
  }
  if (text.includes('\0')) throw new UsageError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return parseRubric(text, file);
}
