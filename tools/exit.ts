/** What was checked falls short. */
export const FALLS_SHORT = 1;
/** The command was called wrongly, or cannot run here. */
export const WRONG_CALL = 2;

/** Ends the command with its message and the status WRONG_CALL, and no stack trace. */
export class CallError extends Error {}
