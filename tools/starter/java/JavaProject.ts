import { posix } from 'node:path';
import { UsageError } from '../../common/exit';
import type { JavaFiles } from '../../marker/Exercise';
import { Unplayable, type Files } from '../../submission/Files';
import { openPath } from '../../submission/open';
import { isJava, JavaCode } from './JavaCode';

const MEDIA = /\.(png|jpe?g|gif|webp|bmp|svg|wav|mp3|ogg|m4a|flac|aiff?|ttf|otf|woff2?)$/i;
/** Pictures and sounds, or what may be a level, in a form that no browser or our reader takes. */
const OTHER_DATA = /\.(tga|tiff?|vlw|midi?|au|txt|csv|xml|lvl)$/i;
/** Where Gradle, editors and Processing's export put copies. A package may have such a name too. */
const BUILT =
  /^((?!src\/)[^/]+\/)*(build|bin|out|target|gradle|application\.\w+|(linux|windows|macos)-\w+)\//i;
/** Where Gradle and Processing look for what a program loads. */
const RESOURCES = /^(.*?\/)?(resources|data)\//i;
/** Other folders in which students keep their pictures and sounds. */
const MEDIA_FOLDER = /^(assets|images?|img|sprites|sounds|res)\//i;

/** The folders that all of `paths` lie in, such as the one that a zip wraps round a project. */
function commonFolder(paths: string[]): string {
  let folder = paths[0]!.replace(/[^/]*$/, '');
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder.replace(/(^|\/)src\/.*/, '$1');
}

/** What a Gradle project or a Processing sketch has that its port can use. */
export class JavaProject implements JavaFiles {
  readonly code = new JavaCode();
  readonly assets = new Map<string, Buffer>();
  readonly data: JavaFiles['data'] = [];
  readonly leftBehind: string[] = [];
  /** By each path that has been given out, in lower case, since many disks ignore case. */
  private readonly taken = new Map<string, Buffer>();

  static async open(path: string): Promise<JavaProject> {
    const project = new JavaProject();
    let files: Files | undefined;
    try {
      files = await openPath(path);
      await project.read(files);
      return project;
    } catch (error) {
      throw error instanceof Unplayable ? new UsageError(`${path}: ${error.message}`) : error;
    } finally {
      files?.close();
    }
  }

  names(path: string): boolean {
    return this.code.names(path);
  }

  private async read(files: Files): Promise<void> {
    if (!files.paths.some(isJava)) {
      throw new Unplayable('It holds no .java or .pde file. Name the folder of the whole project.');
    }
    const top = commonFolder(files.paths);
    const paths = files.paths
      .map((path) => path.slice(top.length))
      .filter((path) => !BUILT.test(path))
      // The highest first, so that it keeps its name if another file has the same.
      .sort((a, b) => a.split('/').length - b.split('/').length || a.localeCompare(b));
    const each = async (
      chosen: string[],
      use: (path: string, bytes: Buffer) => void,
    ): Promise<void> => {
      for (const path of chosen) {
        const bytes = await files.read(top + path);
        if (bytes) use(path, bytes);
        else this.leftBehind.push(path);
      }
    };

    await each(paths.filter(isJava), (path, bytes) => this.code.add(path, bytes.toString()));
    const data = paths.filter((path) => !/(^|\/)src\/test\//.test(path));
    const jsonFiles = data.filter((path) => /\.json$/i.test(path));
    await each(jsonFiles, (path, bytes) => {
      const name = this.nameFor(path.replace(/json$/i, 'json'), bytes, /^levels?\//i);
      if (name) this.data.push({ path, name, bytes });
    });

    // A picture that is no resource and that nothing names is a screenshot or a diagram.
    const texts = this.data.flatMap(({ bytes }) => bytes.toString().split(/["“”]/));
    const sprites = new Set(texts.map((text) => posix.parse(text).name.toLowerCase()));
    const isUsed = (path: string): boolean =>
      RESOURCES.test(path) ||
      MEDIA_FOLDER.test(path) ||
      this.code.names(path) ||
      sprites.has(posix.parse(path).name.toLowerCase());
    const media = data.filter((path) => MEDIA.test(path));
    await each(media.filter(isUsed), (path, bytes) => {
      const name = this.nameFor(path, bytes, MEDIA_FOLDER);
      if (name) this.assets.set(name, bytes);
    });
    this.leftBehind.push(
      ...data.filter((path) =>
        MEDIA.test(path) ? !isUsed(path) : OTHER_DATA.test(path) && isUsed(path),
      ),
    );
  }

  /** Its own name, less the folders that only say what it is. Nothing for a mere copy. */
  private nameFor(path: string, bytes: Buffer, ownFolder: RegExp): string | undefined {
    const short = path.replace(RESOURCES, '').replace(ownFolder, '');
    for (const name of [short, path]) {
      const earlier = this.taken.get(name.toLowerCase());
      if (earlier?.equals(bytes)) return undefined;
      if (earlier) continue;
      this.taken.set(name.toLowerCase(), bytes);
      return name;
    }
    this.leftBehind.push(path);
    return undefined;
  }
}
