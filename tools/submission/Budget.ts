import { LARGEST_ZIP, LONGEST_NAME, MEGABYTE, MOST_FILES } from './limits';
import { Unplayable } from './Files';

/** How much a submission's archives may unpack to. Those within others spend from the same one. */
export class Budget {
  private bytes = 0;
  private files = 0;

  constructor(
    readonly mostBytes = LARGEST_ZIP,
    private readonly mostFiles = MOST_FILES,
  ) {}

  /** Refuses an archive by its size as it is. */
  admit(bytes: number): void {
    if (bytes > this.mostBytes) throw tooLarge(`${this.mostBytes / MEGABYTE} MB`);
  }

  /** One more file or folder, whose name takes room as its contents do. */
  spendEntry(name: string): void {
    if (++this.files > this.mostFiles) throw tooLarge(`${this.mostFiles} files`);
    if (name.length > LONGEST_NAME) throw tooLarge(`${LONGEST_NAME} characters in a file’s name`);
    this.spendBytes(name.length);
  }

  spendBytes(count: number): void {
    this.bytes += count;
    if (this.bytes > this.mostBytes) throw tooLarge(`${this.mostBytes / MEGABYTE} MB unpacked`);
  }
}

function tooLarge(limit: string): Unplayable {
  return new Unplayable(
    `The archive is too large: the limit is ${limit}. Leave out what the game does not load.`,
  );
}
