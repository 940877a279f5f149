import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../assets/scripts/core/field';
import { fail } from '../fault';
import type {
  Pack,
  PackedAsset,
  PackedComponent,
  PackedFont,
  PackedGlyph,
  PackedLink,
  PackedNode,
  PackedTree,
} from '../lite/pack-format';
import { readFont } from '../project/bitmap-font';
import { isObject, objectAt } from '../project/json';
import type { JsonObject } from '../project/json';
import type { Box } from '../project/picture';
import { readExpandedGraph } from '../project/prefab-instances';
import type { Asset, Project } from '../project/project';
import { assetUuid, componentsOf, nodesOf } from '../project/scene-graph';
import type { PlacedNode } from '../project/scene-graph';
import type { ScriptIndex } from '../project/scripts';
import type { Atlas } from './atlas';
import { LITE_COMPONENTS, unsupportedNodeSetting, unsupportedSetting } from './lite-subset';
import { pieceName } from './sheets';

/** Says, with the place in the file, what the lite runtime cannot do. */
type Refuse = (what: string) => never;

/** Turns the scene, and all that it refers to, into what the lite runtime loads. */
export class Packer {
  private readonly assets: PackedAsset[] = [];
  private readonly components: [type: string, fields: JsonObject][] = [];
  private readonly places = new Map<Asset, number>();

  constructor(
    private readonly project: Project,
    private readonly scripts: ScriptIndex,
    private readonly atlas: Atlas,
  ) {}

  pack(): Pack {
    const scene = this.packTree(this.project.ofKind('.scene')[0] ?? fail('assets', 'has no scene'));
    const { width, height, sheets } = this.atlas;
    const sheetPlaces = sheets.map(({ x, y }) => [x, y] as const);
    return {
      atlasSize: [width, height],
      sheetPlaces,
      usualFields: takeUsualFields(this.components),
      designSize: [FIELD_WIDTH_PX, FIELD_HEIGHT_PX],
      assets: this.assets,
      scene,
    };
  }

  private packTree(asset: Asset): PackedTree {
    const placed = nodesOf(readExpandedGraph(this.project, asset));
    const nodes = placed.map(({ node, parent, path }): PackedNode => {
      const refuse: Refuse = (what) =>
        fail(
          asset.file,
          `the node ${path} has ${what}, which the lite runtime cannot do. Build with Cocos Creator instead.`,
        );
      const setting = unsupportedNodeSetting(node);
      if (setting) refuse(setting);
      return [
        String(node._name),
        placed.findIndex((other) => other.node === parent),
        node._active === false ? 0 : 1,
        poseOf(node),
        componentsOf(node).map((component) => this.packComponent(component, placed, refuse)),
      ];
    });
    return { kind: 'tree', nodes };
  }

  private packComponent(component: JsonObject, placed: readonly PlacedNode[], refuse: Refuse): PackedComponent {
    const saved = String(component.__type__);
    const type = this.scripts.lineage(saved)[0]?.name ?? saved;
    const support = LITE_COMPONENTS[saved];
    if (!support && type === saved) refuse(`the component ${saved}`);
    const setting = unsupportedSetting(component);
    if (setting) refuse(`a ${saved} with this value of ${setting}`);

    const keys =
      support?.fields.map((name) => [name, `_${name}`] as const) ??
      this.scripts.propertiesOf(saved).map(({ name }) => [name, name] as const);
    const fields: JsonObject = component._enabled === false ? { enabled: false } : {};
    for (const [name, key] of keys) {
      if (key in component)
        fields[name] = this.packValue(component[key], placed, (what) => refuse(`a ${type} whose ${name} is ${what}`));
    }
    this.components.push([type, fields]);
    return [type, fields];
  }

  private packValue(value: unknown, placed: readonly PlacedNode[], refuse: Refuse): unknown {
    if (Array.isArray(value)) return value.map((item) => this.packValue(item, placed, refuse));
    if (!isObject(value)) return value;
    const uuid = assetUuid(value);
    if (uuid !== null) return { $asset: this.placeOf(uuid, refuse) } satisfies PackedLink;
    const { __type__: type, ...plain } = value;
    if (type === 'cc.Color')
      return { $color: [Number(plain.r), Number(plain.g), Number(plain.b), Number(plain.a)] } satisfies PackedLink;
    if (type === 'cc.Size' || type === 'cc.Vec2') return plain;
    for (const [$node, { node }] of placed.entries()) {
      const $component = componentsOf(node).indexOf(value);
      if (node === value) return { $node } satisfies PackedLink;
      if ($component >= 0) return { $node, $component } satisfies PackedLink;
    }
    return refuse(`a ${String(type)}`);
  }

  private placeOf(uuid: string, refuse: Refuse): number {
    const asset = this.project.byUuid(uuid) ?? refuse(`an asset outside the project (${uuid})`);
    let place = this.places.get(asset);
    if (place === undefined) {
      // Its place is taken first, because packing a prefab adds the assets that it uses.
      place = this.places.size;
      this.places.set(asset, place);
      this.assets[place] = this.packAsset(asset, refuse);
    }
    return place;
  }

  private packAsset(asset: Asset, refuse: Refuse): PackedAsset {
    if (asset.kind === '.prefab') return this.packTree(asset);
    if (asset.kind === '.fnt') return this.packFont(asset, refuse);
    const { x, y, width, height } = this.pieceOf(asset, undefined, refuse);
    return {
      kind: 'frame',
      rect: [x, y, width, height],
      borders: this.atlas.pictures.get(asset)?.borders ?? [0, 0, 0, 0],
    };
  }

  private packFont(asset: Asset, refuse: Refuse): PackedFont {
    const { config } = readFont(this.project, asset);
    if (Object.keys(config.kerningDict).length > 0) refuse('a font with kerning');
    const glyphs = Object.entries(config.fontDefDictionary).map(
      ([code, { xOffset, yOffset, xAdvance }]): [string, PackedGlyph] => {
        const { x, y, width, height } = this.pieceOf(asset, code, refuse);
        return [code, [x, y, width, height, xOffset, yOffset, xAdvance]];
      },
    );
    return { kind: 'font', size: config.fontSize, glyphs: Object.fromEntries(glyphs) };
  }

  private pieceOf(asset: Asset, code: string | undefined, refuse: Refuse): Box {
    return (
      this.atlas.places.get(pieceName(asset, code)) ?? refuse(`${asset.file}, and not a PNG in the atlas's folder`)
    );
  }
}

/** Takes each field's commonest value out of the components that have it, which halves the text to be parsed. */
function takeUsualFields(components: readonly [type: string, fields: JsonObject][]): Pack['usualFields'] {
  const usual: Record<string, JsonObject> = {};
  for (const type of new Set(components.map(([name]) => name))) {
    const alike = components.flatMap(([name, fields]) => (name === type ? [fields] : []));
    // A field that some lack must keep its class's own value there.
    for (const name of Object.keys(alike[0] ?? {}).filter((field) => alike.every((fields) => field in fields))) {
      const byValue = new Map<string, JsonObject[]>();
      for (const fields of alike) {
        const text = JSON.stringify(fields[name]);
        byValue.set(text, [...(byValue.get(text) ?? []), fields]);
      }
      const commonest = [...byValue.values()].reduce((most, same) => (same.length > most.length ? same : most));
      (usual[type] ??= {})[name] = commonest[0]?.[name];
      for (const fields of commonest) delete fields[name];
    }
  }
  return usual;
}

function poseOf(node: JsonObject): PackedNode[3] {
  const part = (field: string, axis: string, fallback: number): number =>
    Number(objectAt(node, field)[axis] ?? fallback);
  const degrees = (360 / Math.PI) * Math.atan2(part('_lrot', 'z', 0), part('_lrot', 'w', 1));
  return [
    part('_lpos', 'x', 0),
    part('_lpos', 'y', 0),
    Number(degrees.toFixed(4)),
    part('_lscale', 'x', 1),
    part('_lscale', 'y', 1),
  ];
}
