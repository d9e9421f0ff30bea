import type { Files } from '../../submission/Files';

/** A class's folder or zip, or one folder within it. */
export interface Download {
  readonly origin: string;
  /** The names of its files and of its folders, less hidden ones. */
  readonly files: string[];
  readonly folders: string[];
  /** The time of a zip's newest entry, with no zone. The zip was made no earlier than that. */
  readonly madeAt?: string;
  /** The time of the newest file in these entries. In a folder, copying may have made it later. */
  timeOf(entries: string[]): string | undefined;
  inside(folder: string): Download;
  /** Nothing for a path that is not a plain file. */
  read(path: string, largest?: number): Promise<Buffer | undefined>;
  /** One entry as a submission, which cannot read the others. */
  open(entry: string): Promise<Files>;
  /** The entry's path, if it is an archive on disk. */
  archiveAt(entry: string): string | undefined;
}

const SYSTEM_FILES = /^(Thumbs\.db|desktop\.ini|node_modules|__MACOSX|\..*|~\$.*)$/i;
const { compare } = new Intl.Collator('en', { numeric: true });

/** The names that a person would see, in the order that they would expect. */
export function visible(names: Iterable<string>): string[] {
  return [...names].filter((name) => !SYSTEM_FILES.test(name)).sort(compare);
}
