/** In any frame of a run or a side mission's round. Menus may take more. */
export const MOST_DRAW_CALLS = 4;
export const MOST_TEXTURE_BYTES = 64 * 1024 * 1024;
/** A sector's ground and its boss are in an atlas of their own. */
export const MOST_LEVEL_DRAW_CALLS = 7;
