import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { ZIP_TIME } from '../files';
import type { MarksFolder } from '../grading/MarksFolder';
import { feedbackPage } from '../reports/feedback';
import type { Graded } from './Upload';

/** Each page is made only when the zip is ready for it, so a class of any size fits in memory. */
export function feedbackZip(store: MarksFolder, files: Map<string, Graded>, max: number): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error) => output.destroy(error));
  for (const [name, { row, points }] of files) {
    zip.addReadStreamLazy(name, { mtime: ZIP_TIME }, (give) => {
      feedbackPage(store, row, { points, max }).then(
        (page) => give(null, Readable.from([Buffer.from(page)])),
        (error) => output.destroy(error),
      );
    });
  }
  zip.end();
  return output;
}
