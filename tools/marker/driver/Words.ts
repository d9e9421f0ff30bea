/** A line with its numbers blanked, so that a changing score is not a new message. */
export const pattern = (line: string): string => line.replace(/-?\d+([.,:]\d+)*/g, '#');

/** A number, a sign or a lone letter is no word. */
export const hasWord = (line: string): boolean => /\p{L}{2}/u.test(line);

/** The words on the canvas and in the page, and when each was first there. */
export class Words {
  lines: string[] = [];
  private readonly firstSeen = new Map<string, number>();
  /** The frame in which each of `lines` was first seen. */
  private ages: number[] = [];

  read(lines: string[], frame: number): void {
    this.ages = lines.map((line, index) => {
      if (line === this.lines[index]) return this.ages[index]!;
      const key = pattern(line);
      if (!this.firstSeen.has(key)) this.firstSeen.set(key, frame);
      return this.firstSeen.get(key)!;
    });
    this.lines = lines;
  }

  /** The same for two looks at one screen, whatever its numbers. */
  gist(): string {
    return this.lines.map(pattern).join('\n');
  }

  /** The messages now showing that had never been shown before a frame. */
  newSince(frame: number): string[] {
    return this.lines.filter((line, index) => this.ages[index]! >= frame && hasWord(line));
  }
}
