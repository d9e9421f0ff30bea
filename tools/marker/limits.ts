// What one submission may cost. docs/marking.md states these.
export const MEGABYTE = 1024 * 1024;

/** A zip, both as it is and unpacked, less the folders that are ignored. */
export const LARGEST_ZIP = 250 * MEGABYTE;
export const MOST_FILES = 100_000;
export const LARGEST_FILE = 50 * MEGABYTE;
/** A page that keeps the browser busy for this long at a stretch is in an endless loop. */
export const HANG_SECONDS = 10;
export const LONGEST_SECONDS = 120;
export const HEAP_MEGABYTES = 512;
/** Drawing calls for all trials together. Unlike time, they are the same on every machine. */
export const MOST_WORK = 16_000_000;
