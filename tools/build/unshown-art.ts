import { FONT_PLANS, fontFile } from '../project/font-plans';

const ENGLISH_LOGO = 'assets/art/ui/logo-en.png';

/**
 * The pieces of art, by `pieceName`, that a host's release never shows: the English, and the device check's words.
 * What is typed into a label stays.
 */
export function unshownOnHosts(labelTexts: readonly string[]): Set<string> {
  const glyphs = FONT_PLANS.flatMap((plan) => {
    const shown = [...plan.inHostRelease, ...labelTexts].join('');
    const unshown = plan.characters.filter((character) => !shown.includes(character));
    return unshown.map((character) => `${fontFile(plan)} ${character.charCodeAt(0)}`);
  });
  return new Set([ENGLISH_LOGO, ...glyphs]);
}
