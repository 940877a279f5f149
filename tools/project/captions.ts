import { readExpandedGraph } from './prefab-instances';
import type { Asset, Project } from './project';
import type { JsonObject } from './json';
import { assetUuid, componentsOf, nodesOf } from './scene-graph';
import type { ScriptIndex } from './scripts';
import { usedTrees } from './usage';

/** A node that has a Label, a Caption or both. */
export interface TextNode {
  readonly file: string;
  readonly path: string;
  readonly label?: JsonObject;
  /** Only if the label is set in a bitmap font. */
  readonly font?: Asset;
  /** The Caption's key. */
  readonly key?: string;
  /** What is typed into the Caption in place of a key. */
  readonly ownTexts: readonly string[];
}

export function textNodesOf(project: Project, scripts: ScriptIndex): TextNode[] {
  return usedTrees(project).flatMap((asset) =>
    nodesOf(readExpandedGraph(project, asset)).flatMap(({ node, path }) => {
      const label = componentsOf(node).find(({ __type__: type }) => type === 'cc.Label');
      const caption = componentsOf(node).find(({ __type__: type }) => scripts.lineage(type)[0]?.name === 'Caption');
      if (!label && !caption) return [];
      const bound = project.byUuid(assetUuid(label?._font) ?? '');
      const font = bound?.kind === '.fnt' && label?._isSystemFontUsed !== true ? bound : undefined;
      const field = (name: string): string => (typeof caption?.[name] === 'string' ? caption[name] : '');
      const ownTexts = field('key') === '' ? [field('chinese'), field('english')].filter(Boolean) : [];
      return { file: asset.file, path, label, font, key: caption && field('key'), ownTexts };
    }),
  );
}
