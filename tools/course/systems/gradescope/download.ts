// Gradescope: a folder `submission_{id}` for each submission, and one file that says whose each is.
import * as v from 'valibot';
import { parse } from 'yaml';
import { UsageError } from '../../../common/exit';
import { LARGEST_ZIP } from '../../../submission/limits';
import { groupBy } from '../../../common/lists';
import type { Download } from '../../download/Download';
import { ownerOf, type Owner } from '../../download/HandIn';
import type { KnownHandIn, System } from '../../download/System';
import { msOf, timeIn } from '../../facts/times';

const METADATA = 'submission_metadata.yml';
const Text = v.optional(v.string(), '');
const SubmissionSchema = v.object({
  ':submitters': v.fallback(v.array(v.object({ ':name': Text, ':sid': Text, ':email': Text })), []),
  ':created_at': Text,
});
type Metadata = Record<string, v.InferOutput<typeof SubmissionSchema>>;

async function readMetadata(download: Download): Promise<Metadata> {
  try {
    const text = new TextDecoder().decode(await download.read(METADATA, LARGEST_ZIP));
    // The failsafe schema keeps every value as text, so that the id 0012 stays 0012.
    const options = { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' } as const;
    return v.parse(v.record(v.string(), SubmissionSchema), parse(text, options));
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    throw new UsageError(`Gradescope's ${METADATA} cannot be read (${cause}). Export it again.`);
  }
}

export const gradescope: System = {
  id: 'gradescope',
  title: 'Gradescope',
  claim: ({ files, folders }) =>
    files.includes(METADATA)
      ? [METADATA, ...folders.filter((name) => /^submission_\d+$/.test(name))]
      : [],
  async read(download, claimed) {
    const metadata = await readMetadata(download);
    const found = claimed.slice(1).map((folder): KnownHandIn => {
      const owners = (metadata[folder]?.[':submitters'] ?? []).map((student): Owner => {
        const id = student[':sid'] || student[':email'] || student[':name'];
        return ownerOf('gradescope', id, student[':name'] || id);
      });
      return {
        owners: owners.length > 0 ? owners : [ownerOf('gradescope', folder, folder)],
        entries: [folder],
        handedInAt: timeIn(metadata[folder]?.[':created_at'] ?? ''),
        open: () => download.open(folder),
      };
    });
    // A student who is named in several submissions stays only in the latest.
    const places = found
      .toSorted((a, b) => msOf(a.handedInAt) - msOf(b.handedInAt))
      .flatMap(({ owners }) => owners);
    const latest = new Set(groupBy(places, ({ key }) => key).map((same) => same.at(-1)));
    return found
      .map((each) => ({ ...each, owners: each.owners.filter((owner) => latest.has(owner)) }))
      .filter(({ owners }) => owners.length > 0);
  },
};
