import { wordingNamed } from '../../assets/scripts/app/missions/missions';
import { fail } from '../fault';
import type { Fault } from '../fault';
import { readFont } from '../project/bitmap-font';
import { charactersOf, FONT_PLANS, fontFile } from '../project/font-plans';
import { readExpandedGraph } from '../project/prefab-instances';
import type { Asset, Project } from '../project/project';
import { assetUuid, componentsOf, nodesOf } from '../project/scene-graph';
import type { ScriptIndex } from '../project/scripts';
import { usedTrees } from '../project/usage';

/** The fonts hold every character of app/text/texts.ts, and each label's font holds what that label shows. */
export function checkGlyphs(project: Project, scripts: ScriptIndex): Fault[] {
  const faults: Fault[] = [];
  const missingFrom = (font: Asset, texts: readonly string[]): string => {
    const glyphs = readFont(project, font).config.fontDefDictionary;
    return charactersOf(texts)
      .filter((character) => !(character.charCodeAt(0) in glyphs))
      .join('');
  };

  for (const plan of FONT_PLANS) {
    const file = fontFile(plan);
    const missing = missingFrom(project.byFile(file) ?? fail(file, 'is missing. Run npm run art.'), plan.characters);
    if (missing) faults.push({ file, cause: `has no glyph for "${missing}", which the texts use. Run npm run art.` });
  }

  for (const asset of usedTrees(project)) {
    for (const { node, path } of nodesOf(readExpandedGraph(project, asset))) {
      const report = (cause: string): number =>
        faults.push({ file: asset.file, cause: `on the node ${path}, ${cause}` });
      const label = componentsOf(node).find(({ __type__: type }) => type === 'cc.Label');
      const caption = componentsOf(node).find(({ __type__: type }) => scripts.lineage(type)[0]?.name === 'Caption');
      const key = String(caption?.key);
      if (caption && !label) report('a Caption has no Label to fill');
      if (caption && !wordingNamed(key)) report(`the Caption's key "${key}" is not in app/text/texts.ts`);
      const font = project.byUuid(assetUuid(label?._font) ?? '');
      if (font?.kind !== '.fnt' || label?._isSystemFontUsed === true) continue;
      const missing = missingFrom(font, [String(label?._string), ...Object.values(wordingNamed(key) ?? {})]);
      if (missing)
        report(`${font.file} has no glyph for "${missing}". Put the text in app/text/texts.ts, and run npm run art.`);
    }
  }
  return faults;
}
