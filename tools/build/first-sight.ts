// What the title screen shows. The lite web build draws its first frame as soon as that much of its art has loaded.
import { isTextKey, TEXTS } from '../../assets/scripts/app/texts';
import { readExpandedGraph } from '../project/prefab-instances';
import type { Project } from '../project/project';
import { assetUuid, componentsOf, nodesOf } from '../project/scene-graph';
import { pieceName } from './sheets';

/** A wrong guess here only makes the first frame wait for the rest. */
const PREFABS = ['assets/prefabs/screens/TitleScreen.prefab', 'assets/prefabs/field/Star.prefab'];
/** The title shows the chosen weapon. */
const BARRELS = /\/space\/barrel-/;
const NUMBERS = '0123456789,+×';

export function firstSight(project: Project): Set<string> {
  const pieces = new Set(
    project
      .ofKind('.png')
      .filter(({ file }) => BARRELS.test(file))
      .map((asset) => pieceName(asset)),
  );
  const prefabs = PREFABS.flatMap((file) => project.byFile(file) ?? []);
  for (const asset of [...project.ofKind('.scene'), ...prefabs]) {
    const hidden = new Set<unknown>();
    for (const { node, parent } of nodesOf(readExpandedGraph(project, asset))) {
      // The title switches its own parts on, by language and by host.
      if (asset.kind === '.scene' && (node._active === false || hidden.has(parent))) hidden.add(node);
      const components = hidden.has(node) ? [] : componentsOf(node);
      for (const { _spriteFrame: frame, _font: fontLink, _string: text } of components) {
        const [picture, font] = [frame, fontLink].map((link) => project.byUuid(assetUuid(link) ?? ''));
        if (picture) pieces.add(pieceName(picture));
        if (!font) continue;
        // The label's own text is Chinese, and finds its English.
        const wordings = Object.values(TEXTS).filter(({ zh }) => zh === text);
        const key = String(components.find((component) => 'key' in component)?.key);
        const texts = [
          NUMBERS,
          text,
          ...[...wordings, ...(isTextKey(key) ? [TEXTS[key]] : [])].flatMap(({ zh, en }) => [zh, en]),
        ];
        for (const letter of texts.join('')) pieces.add(pieceName(font, letter.charCodeAt(0)));
      }
    }
  }
  return pieces;
}
