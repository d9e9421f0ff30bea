import { groupBy } from '../../common/lists';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import { folderNamer } from './folder-names';

/**
 * Who is in a class, and in what order. Only a new attempt changes that, so it is not worked out
 * again for each decision.
 */
export class ClassList {
  private attempts = -1;
  private byName = new Set<string>();
  private readonly places = new Map<string, number>();
  private readonly folders = new Map<string, string>();
  private readonly nameFolder = folderNamer();

  constructor(private readonly store: MarksFolder) {}

  get size(): number {
    return this.keys.size;
  }

  /** Every student, by name. */
  get rows(): Row[] {
    return [...this.keys].map((key) => this.store.row(key)!);
  }

  /** The students whose marks may have changed since that revision of the store. */
  changedSince(revision: number): string[] {
    return this.store.changedSince(revision).filter((key) => this.keys.has(key));
  }

  /** How many students and groups joined the store before this one. */
  placeOf(key: string): number {
    this.update();
    return this.places.get(key)!;
  }

  /** Folders are named in the order in which students joined the store, so nobody's ever moves. */
  folderOf(key: string): string {
    this.update();
    return this.folders.get(key)!;
  }

  private get keys(): Set<string> {
    this.update();
    return this.byName;
  }

  private update(): void {
    const { store } = this;
    if (this.attempts === store.attempts.records.length) return;
    this.attempts = store.attempts.records.length;
    this.byName = new Set(store.rows.map(({ attempt }) => attempt.key));
    const first = store.firstAttempts;
    groupBy(first, ({ group }) => group[0]!).forEach((members, place) => {
      for (const { key } of members) this.places.set(key, place);
    });
    for (const { key, folder, result } of first) {
      if (!this.folders.has(key)) this.folders.set(key, this.nameFolder(folder ?? result.name));
    }
  }
}
