/** In any frame of play. Menus may take more. */
export const MOST_DRAW_CALLS = 4;
/** A side mission's board has an atlas of its own, and lies between the theme's pictures. */
export const MOST_MISSION_DRAW_CALLS = 5;
export const MOST_TEXTURE_BYTES = 64 * 1024 * 1024;
