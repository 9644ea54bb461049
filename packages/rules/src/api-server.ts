/** The API server gives a write 34 s at most, its webhooks included. One that is not stored after this long never will be. */
export const LONGEST_WRITE_MILLISECONDS = 40_000;
