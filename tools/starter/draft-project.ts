// Puts together all of a project but the tools that it carries.
import { posix } from 'node:path';
import type { Assignment } from '../marker/Assignment';
import { plainCriteria, settingsOf } from '../marker/Checklist';
import type { Settings } from '../marker/observations';
import type { Started } from '../marker/started';
import { applyAnswers } from './answers';
import { configs } from './configs';
import { withGaps } from './gaps';
import { findHomes } from './java/class-homes';
import type { JavaProject } from './java/JavaProject';
import { todoTests } from './java/todo-tests';
import { filesIn, modelFiles, SUPPORT_FOLDER } from './model';
import { literalOf, ProjectDraft } from './ProjectDraft';
import { readme } from './readme';
import { readTemplate } from './template';

const EMPTY_SKETCH = `import p5 from 'p5';

// The build packs assets/ into the page, and \`require('../assets/NAME')\` gives a file's address.
new p5((p: p5) => {
  p.preload = () => {};

  p.setup = () => {};

  p.draw = () => {};
});
`;

/** A test of ours that imports the arcade, or a package that a project does not have. */
const NEEDS_MORE = /from '([^.]|.*\/arcade\/)/;

export interface Order extends Omit<Started, 'assignment'> {
  /** The name of the project's folder. */
  name?: string;
  java?: JavaProject;
  /** How many stages are written already. Infinity gives the finished game. */
  written?: number;
}

/** An optional stage that the rubric asks for gets the name by which `npm test` runs it. */
function addStageTests(
  { files }: ProjectDraft,
  { exercise }: Assignment,
  settings: Settings,
  askedFor: number[],
): void {
  const own = filesIn(posix.join('test/stages', exercise.folder), exercise);
  for (const [path, text] of [...own, ...filesIn(SUPPORT_FOLDER, exercise)]) {
    const isAsked = askedFor.includes(parseInt(posix.basename(path)));
    files.set(isAsked ? path.replace('.optional.', '.test.') : path, text);
  }
  const lines = Object.entries(settings).map(
    ([name, value]) => `  ${name}: ${literalOf(value)},\n`,
  );
  files.set(
    'test/stages/settings.ts',
    `// The numbers that your course asks for. The marker has its own copy.\nexport const SETTINGS = {\n${lines.join('')}};\n`,
  );
}

export function draftProject(assignment: Assignment, order: Order): ProjectDraft {
  const { exercise, stages = [] } = assignment;
  const { name = '', java, written = 0, bare, points } = order;
  const started = { settings: order.settings, points, bare };
  const settings = settingsOf({ checklist: assignment, settings: started.settings });
  const items = points
    ? Object.keys(points).filter((id) => points[id]! > 0)
    : plainCriteria(assignment).items;
  const askedFor = exercise.optional?.askedFor(items, settings) ?? [];
  const isFinished = written >= stages.length;

  const model = modelFiles(assignment);
  const draft = new ProjectDraft(new Map(), bare === true);
  const { files } = draft;
  if (bare) {
    files.set('sketch/index.html', model.get('sketch/index.html')!);
    files.set('sketch/main.ts', EMPTY_SKETCH);
  } else {
    for (const [file, text] of model) files.set(file, withGaps(file, text, stages, written + 1));
    addStageTests(draft, assignment, settings, askedFor);
  }
  if (isFinished && askedFor.length > 0) {
    const guide = readTemplate().sources[exercise.optional!.guide]!;
    applyAnswers(draft, guide, Math.min(written, Math.max(...askedFor)));
  } else if (isFinished && Object.keys(started.settings).length === 0) {
    // The model answer's own tests know only the brief's numbers.
    const tests = filesIn(posix.join('test/sketch', exercise.folder), exercise);
    for (const [path, text] of tests) if (!NEEDS_MORE.test(text)) files.set(path, text);
  }
  for (const value of exercise.values(settings)) draft.set(value);

  for (const [path, bytes] of java?.assets ?? []) files.set(`assets/${path}`, bytes);
  exercise.furnish?.(draft, settings, java);

  const homes = java && !bare ? findHomes(java.code.classes, exercise) : [];
  const texts = {
    ...todoTests(java?.code.tests ?? [], draft.isBare),
    ...configs(name, { assignment: assignment.id, ...started }, [...files.keys()]),
    'README.md': readme(assignment, { ...started, items, isFinished, homes }),
  };
  for (const [path, text] of Object.entries(texts)) files.set(path, text);
  return draft;
}
