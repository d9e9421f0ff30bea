// The folders of a store that hold records.
import { ATTEMPT_MIGRATIONS, RUBRIC_MIGRATIONS } from './migrations';
import type { RecordKind } from './RecordFolder';
import * as records from './records';

export const ATTEMPTS: RecordKind<records.MarkedAttempt> = {
  folder: 'attempts',
  schema: records.AttemptSchema,
  migrations: ATTEMPT_MIGRATIONS,
  describe: ({ result }) => `an attempt of ${result.name}`,
};

export const DECISIONS: RecordKind<records.Decision> = {
  folder: 'decisions',
  schema: records.DecisionSchema,
  describe: ({ by, line, keys }) =>
    `${line ? `a decision on ${line}` : 'a comment'} for ${keys.join(', ')}, by ${by}`,
};

export const SETTLEMENTS: RecordKind<records.Settlement> = {
  folder: 'settlements',
  schema: records.SettlementSchema,
  describe: ({ by, keys }) => `an answer for ${keys.join(', ') || 'the class'}, by ${by}`,
};

export const ROSTERS: RecordKind<records.StoredRoster> = {
  folder: 'rosters',
  schema: records.RosterSchema,
  describe: ({ system }) => `a ${system} roster`,
};

export const EXPORTS: RecordKind<records.StoredExport> = {
  folder: 'exports',
  schema: records.ExportSchema,
  describe: ({ system, at }) => `the export to ${system} of ${at.slice(0, 10)}`,
};

export const RUBRICS: RecordKind<records.StoredRubric> = {
  folder: 'rubrics',
  schema: records.StoredRubricSchema,
  migrations: RUBRIC_MIGRATIONS,
  describe: () => 'a rubric',
};
