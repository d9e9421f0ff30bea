// How large one submission may be. docs/marker.md states these.
export const MEGABYTE = 1024 * 1024;

/** An archive as it is, and all of a submission's archives unpacked, less what is ignored. */
export const LARGEST_ZIP = 250 * MEGABYTE;
export const MOST_FILES = 100_000;
/** A file's name in an archive, with its folders. */
export const LONGEST_NAME = 4096;
export const LARGEST_FILE = 50 * MEGABYTE;
/** Archives within archives: a course system's zip around a student's zip around a tar is 3. */
export const DEEPEST_ARCHIVE = 4;
