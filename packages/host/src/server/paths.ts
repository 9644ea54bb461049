/** Under `/mutate` and `/validate`, the path of the webhooks that fail open. Any other name is that of a narrow webhook. */
export const LENIENT = "lenient";
