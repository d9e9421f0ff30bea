// The names in Canvas's download. A group's name may end in a number and a file's may start with
// one, so `group_1_101_9011_index.html` has two readings, and the rest of the class decides.
import { groupBy } from '../../../common/lists';
import type { MarkedAttempt } from '../../store/records';

const WHO =
  /^(?:(?:(?<name>[\p{L}\p{M}\p{N}_]+?)_)??(?<late>LATE_|late_)?(?<id>anon_[a-zA-Z\d]+|(?<=_)\d+))/u;
const WHAT = /_(?:(?<upload>\d+)_(?<file>.+)|(?<typed>text|link)\.html)$/u;
const ENTRY = new RegExp(WHO.source + WHAT.source, 'u');
const GROUP = /(^|_)(group|team|lab|pair|project)$/i;
/** The attachment ids of one assignment are given out within weeks, so they are near each other. */
const SPREAD = 1.5;

export interface Entry {
  entry: string;
  id: string;
  name?: string;
  late?: string;
  upload?: string;
  file?: string;
  typed?: string;
  /** Whose it may be instead, if nothing has decided that. */
  otherId?: string;
}

export const isCanvasName = (name: string): boolean => ENTRY.test(name);

/** The reading in which the first number is the end of a group's name. */
function shifted({ entry, name, late, id, upload, file = '' }: Entry): Entry | undefined {
  const rest = new RegExp(`^${WHAT.source}`, 'u').exec(`_${file}`)?.groups;
  if (!rest || late || !name || !/^\d/.test(id)) return undefined;
  return { entry, name: `${name}_${id}`, id: upload!, ...rest };
}

/** `known` has the attempts from earlier downloads. */
export function readNames(names: string[], known: MarkedAttempt[]): Entry[] {
  const entries = names.map((entry) => ({ entry, ...ENTRY.exec(entry)!.groups }) as Entry);
  const sure = [
    ...entries.filter((each) => !shifted(each)),
    ...known.map(({ student, uploadId }) => ({ ...student, upload: uploadId })),
  ];
  const owners = new Set(sure.map(({ name, id }) => `${name}_${id}`));
  const uploads = sure.flatMap(({ upload }) => Number(upload) || []).sort((a, b) => a - b);
  const middle = uploads[uploads.length >> 1] ?? NaN;
  const doubtful = groupBy(entries.filter(shifted), ({ name }) => name!);

  // Each is a sign of the right reading. The first that tells the two apart decides.
  const signs: ((reading: Entry) => boolean)[] = [
    ({ name, id }) => owners.has(`${name}_${id}`),
    ({ upload }) => Number(upload) > middle / SPREAD && Number(upload) < middle * SPREAD,
    // A name has one user id, and an attachment id has one file.
    ({ name, id, upload, entry }) =>
      !doubtful
        .find(([first]) => first.name === name)
        ?.some((other) => other.entry !== entry && (other.id !== id || other.upload === upload)),
    ({ name }) => !GROUP.test(name!),
  ];
  return entries.map((first) => {
    const second = shifted(first);
    if (!second) return first;
    const sign = signs.find((isSo) => isSo(first) !== isSo(second));
    return sign ? (sign(first) ? first : second) : { ...first, otherId: second.id };
  });
}
