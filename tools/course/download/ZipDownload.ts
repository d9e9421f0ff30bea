import type { Files } from '../../submission/Files';
import { renamed } from '../../submission/views';
import type { Zip } from '../../submission/Zip';
import { visible, type Download } from './Download';

/** A folder within a zip. Nothing is unpacked to disk, and whoever opened the zip closes it. */
export class ZipDownload implements Download {
  readonly files: string[];
  readonly folders: string[];
  /** The paths within each folder, so that opening a student does not search the whole class. */
  private readonly contents = new Map<string, string[]>();
  private newest?: string;

  constructor(
    readonly origin: string,
    private readonly zip: Zip,
    private readonly prefix = '',
    paths = zip.paths,
  ) {
    for (const path of paths) {
      const [folder, ...rest] = path.split('/') as [string, ...string[]];
      if (rest.length === 0) continue;
      if (!this.contents.has(folder)) this.contents.set(folder, []);
      this.contents.get(folder)!.push(rest.join('/'));
    }
    this.files = visible(paths.filter((path) => !path.includes('/')));
    this.folders = visible(this.contents.keys());
  }

  get madeAt(): string | undefined {
    return (this.newest ??= this.zip.newestTime());
  }

  timeOf(entries: string[]): string | undefined {
    const paths = entries.flatMap(
      (entry) => this.contents.get(entry)?.map((path) => `${entry}/${path}`) ?? entry,
    );
    return this.zip.newestTime(paths.map((path) => this.prefix + path));
  }

  inside(folder: string): Download {
    const paths = this.contents.get(folder) ?? [];
    return new ZipDownload(this.origin, this.zip, `${this.prefix}${folder}/`, paths);
  }

  read(path: string, largest?: number): Promise<Buffer | undefined> {
    return this.zip.read(this.prefix + path, largest);
  }

  async open(entry: string): Promise<Files> {
    const paths = this.contents.get(entry);
    if (!paths) return renamed(this.zip, new Map([[entry, this.prefix + entry]]));
    const read: Files['read'] = (path, largest) => this.read(`${entry}/${path}`, largest);
    return { paths, read, close: () => {} };
  }

  archiveAt(): undefined {
    return undefined;
  }
}
