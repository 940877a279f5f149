/** In any frame of a run or a side mission's round. Menus may take more. */
export const MOST_DRAW_CALLS = 4;
export const MOST_TEXTURE_BYTES = 64 * 1024 * 1024;
