// Besides these, each side mission has a bundle of its own name, and so has each theme but the first.

/** Every screen that the title and an Endless run do not need. */
export const MENUS_BUNDLE = 'menus';
/** The campaign's screens, and what only a level draws. Each sector has a bundle of its own besides. */
export const CAMPAIGN_BUNDLE = 'campaign';
/** Ships in the main package, and holds the first theme's pictures in a folder of that theme's name. */
export const RESOURCES_BUNDLE = 'resources';
/** The files that replace synthesised sounds. */
export const SOUNDS_BUNDLE = 'sounds';
