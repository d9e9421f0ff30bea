import { EARLIER_FILES } from '../files';
import { STORE_FOLDER } from '../store/Store';

export const REPORT = 'report.html';
export const FEEDBACK = 'feedback.html';
export const MARKS = 'marks.csv';
/** Where the marks go while a spreadsheet holds marks.csv open. */
export const SPARE_MARKS = 'marks-new.csv';

/** File systems take 255 bytes. Half leaves room for the folders above, within Windows' 260. */
const LONGEST_BYTES = 120;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;

/** A long name loses its middle, since what tells students apart may stand at either end. */
function shortened(name: string): string {
  const letters = [...name];
  if (Buffer.byteLength(name) <= LONGEST_BYTES) return name;
  while (Buffer.byteLength(letters.join('')) >= LONGEST_BYTES)
    letters.splice(letters.length >> 1, 1);
  letters.splice(letters.length >> 1, 0, '~');
  return letters.join('');
}

/** Gives folder names that are safe on any system, and unlike each other in any letter case. */
export function folderNamer(): (name: string) => string {
  const taken = new Set([REPORT, MARKS, SPARE_MARKS, STORE_FOLDER, EARLIER_FILES]);
  const compared = (folder: string): string => folder.normalize().toLowerCase();
  return (name) => {
    const safe = shortened(
      name.replace(/[\p{C}<>:"/\\|?*]|^\.|[. ]$|^$/gu, '_').replace(WINDOWS_DEVICE, '$&_'),
    );
    let folder = safe;
    for (let count = 2; taken.has(compared(folder)); count++) folder = `${safe}-${count}`;
    taken.add(compared(folder));
    return folder;
  };
}
