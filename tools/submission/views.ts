// Files that are made from other files. Closing a view leaves what it was made from open.
import { checkSize, type Files } from './Files';

const prefixOf = (folder: string): string => (folder === '.' ? '' : `${folder}/`);

export function inMemory(contents: Map<string, Buffer>): Files {
  return {
    paths: [...contents.keys()],
    async read(path, largest) {
      const body = contents.get(path);
      checkSize(path, body?.length ?? 0, largest);
      return body;
    },
    close() {},
  };
}

/** Some of the files under other paths. `oldPaths` gives the path in `files` for each new one. */
export function renamed(files: Files, oldPaths: Map<string, string>): Files {
  return {
    paths: [...oldPaths.keys()],
    read: async (path, largest) =>
      oldPaths.has(path) ? files.read(oldPaths.get(path)!, largest) : undefined,
    close() {},
  };
}

/** One folder of the files, from within which the others cannot be read. */
export function within(files: Files, folder: string): Files {
  const prefix = prefixOf(folder);
  const inside = files.paths.filter((path) => path.startsWith(prefix));
  return {
    paths: inside.map((path) => path.slice(prefix.length)),
    read: async (path, largest) =>
      path.split(/[/\\]/).includes('..') ? undefined : files.read(prefix + path, largest),
    close() {},
  };
}

/** All the files, moved into a folder. */
export function under(folder: string, files: Files): Files {
  const prefix = prefixOf(folder);
  return {
    paths: files.paths.map((path) => prefix + path),
    read: async (path, largest) =>
      path.startsWith(prefix) ? files.read(path.slice(prefix.length), largest) : undefined,
    close() {},
  };
}

/** Several sets of files as one. Where two have the same path, the earlier one counts. */
export function layered(layers: Files[]): Files {
  return {
    paths: [...new Set(layers.flatMap(({ paths }) => paths))],
    async read(path, largest) {
      for (const layer of layers) {
        const body = await layer.read(path, largest);
        if (body) return body;
      }
      return undefined;
    },
    close() {},
  };
}

/** The files, less those that are `hidden`. */
export function without(files: Files, hidden: (path: string) => boolean): Files {
  return {
    paths: files.paths.filter((path) => !hidden(path)),
    read: async (path, largest) => (hidden(path) ? undefined : files.read(path, largest)),
    close() {},
  };
}
