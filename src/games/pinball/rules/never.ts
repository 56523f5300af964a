/** A tick stamp for something that has not happened. JSON has no infinity. */
export const NEVER = -1_000_000;
