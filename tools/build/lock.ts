// Cuts the lock file of a student's project out of our own, which names no registry.
import { read } from './html';

type Versions = Record<string, string>;

interface Entry {
  dependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  optional?: boolean;
}

/** The entries of `wanted` and all that they need. Only those in `shipped` are not for development. */
export function lockedPackages(wanted: string[], shipped: string[]): Record<string, object> {
  const { packages } = JSON.parse(read('package-lock.json')) as { packages: Record<string, Entry> };
  const needed = new Set<string>();

  /** Looks for a package as Node does: in the node_modules of `from`, and then in each one above. */
  const add = (name: string, from: string): void => {
    const path = `${from && `${from}/`}node_modules/${name}`;
    const entry = packages[path];
    if (!entry && from) return add(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''));
    if (!entry || needed.has(path)) return;
    needed.add(path);
    const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = entry;
    const peers = Object.keys(peerDependencies ?? {}).filter(
      (peer) => !peerDependenciesMeta?.[peer]?.optional,
    );
    for (const each of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers])
      add(each, path);
  };
  for (const name of shipped) add(name, '');
  const forTheGame = new Set(needed);
  for (const name of wanted) add(name, '');

  const entries = Object.entries(packages).filter(([path]) => needed.has(path));
  return Object.fromEntries(
    entries.map(([path, entry]) => {
      const dev = forTheGame.has(path) ? undefined : true;
      return [path, { ...entry, resolved: undefined, devOptional: undefined, dev }];
    }),
  );
}
