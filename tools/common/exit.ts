/** What was checked falls short. */
export const FALLS_SHORT = 1;
/** The command was called wrongly, or cannot run here. */
export const WRONG_USAGE = 2;

/** Ends the command with its message and the status WRONG_USAGE, and no stack trace. */
export class UsageError extends Error {}
