// What one submission may cost. docs/marker.md states these.
export const MEGABYTE = 1024 * 1024;

/** An archive as it is, and all of a submission's archives unpacked, less what is ignored. */
export const LARGEST_ZIP = 250 * MEGABYTE;
export const MOST_FILES = 100_000;
export const LARGEST_FILE = 50 * MEGABYTE;
/** Archives within archives: a course system's zip around a student's zip around a tar is 3. */
export const DEEPEST_ARCHIVE = 4;

// These two count the page's own processor time, which does not grow on a busy machine.
/** A page that computes for this long without finishing one step is in an endless loop. */
export const HANG_SECONDS = 10;
export const LONGEST_SECONDS = 120;
/** The backstop on the wall clock: this long with nothing reported and next to nothing computed. */
export const STALL_SECONDS = 60;
/** JavaScript's objects and typed arrays together. */
export const HEAP_MEGABYTES = 512;
/** Drawing calls for all trials together. Unlike time, they are the same on every machine. */
export const MOST_WORK = 16_000_000;
