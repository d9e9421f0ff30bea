// git: a folder of clones named `{assignment}-{username}`, as GitHub Classroom makes them.
import { basename } from 'node:path';
import { commonPrefix, inTurn } from '../../../common/lists';
import type { Download } from '../../download/Download';
import { ownerOf, plainEntry, type HandIn } from '../../download/HandIn';

const readIn = (download: Download, clone: string, path: string): Promise<Buffer | undefined> =>
  download.read(`${clone}/.git/${path}`).catch(() => undefined);

/** When it was cloned or last pulled. git logs that on the instructor's computer, so no student sets it. */
async function fetchedAt(download: Download, clone: string): Promise<string | undefined> {
  const log = String((await readIn(download, clone, 'logs/HEAD')) ?? '');
  const seconds = [...log.matchAll(/^[^\t\n]*> (\d{10}) [+-]\d{4}/gm)].at(-1)?.[1];
  return seconds && new Date(1000 * Number(seconds)).toISOString();
}

/** Nothing, unless most of the folders are clones. */
export async function readClones(download: Download): Promise<HandIn[] | undefined> {
  const { folders } = download;
  const heads = await inTurn(folders, (name) => readIn(download, name, 'HEAD'));
  if (heads.filter(Boolean).length * 2 <= folders.length) return undefined;
  const assignment = basename(download.origin).replace(/submissions$/, '');
  const isNamedSo =
    assignment.endsWith('-') && folders.every((name) => name.startsWith(assignment));
  const prefix = isNamedSo ? assignment : folders.length > 1 ? commonPrefix(folders, '-') : '';
  return inTurn(folders, async (name): Promise<HandIn> => {
    const username = name.slice(prefix.length);
    return {
      ...plainEntry(download, name),
      system: 'git',
      owners: [{ ...ownerOf('plain', name, name), id: username, name: username }],
      downloadedAt: await fetchedAt(download, name),
    };
  });
}
