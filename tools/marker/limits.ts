// What playing one submission may cost. docs/marker.md states these.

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
/** The same for one load of an item that plays for itself, such as an instructor's check. */
export const SCRIPT_WORK = 1_500_000;
