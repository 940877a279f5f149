import type { Pack, PackedFields, PackedLink, PackedTree } from '../pack-format';
import { classNamed } from './decorators';
import { BitmapFont } from './label';
import { Node } from './node';
import { SpriteFrame } from './sprite';
import { Color } from './values';

export class Prefab {
  constructor(
    readonly readTree: () => PackedTree | undefined,
    /** The whole pack's, which the tree's fields point into. */
    readonly assets: readonly unknown[],
    readonly usualFields: Pack['usualFields'],
  ) {}
}

/** Gives the scene. */
export function loadPack(
  { assets: packed, scene, usualFields }: Pack,
  laterTrees: () => readonly PackedTree[],
): Prefab {
  const assets: unknown[] = [];
  for (const asset of packed) {
    if (asset.kind === 'tree') assets.push(new Prefab(() => asset, assets, usualFields));
    else if (asset.kind === 'later') assets.push(new Prefab(() => laterTrees()[asset.place], assets, usualFields));
    else assets.push(asset.kind === 'frame' ? new SpriteFrame(asset) : new BitmapFont(asset));
  }
  return new Prefab(() => scene, assets, usualFields);
}

export function instantiate({ readTree, assets, usualFields }: Prefab): Node {
  const packed = readTree()?.nodes ?? [];
  const nodes: Node[] = [];
  for (const { 0: name, 1: parent, 2: active, 3: pose, 4: components } of packed) {
    const node = new Node(name);
    node.active = active === 1;
    node.setPosition(pose[0], pose[1]);
    node.angle = pose[2];
    node.setScale(pose[3], pose[4]);
    for (const { 0: type } of components) node.components.push(new (classNamed(type))());
    nodes[parent]?.addChild(node);
    nodes.push(node);
  }

  const unpack = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(unpack);
    if (typeof value !== 'object' || value === null) return value;
    const link = value as PackedLink;
    if ('$asset' in link) return assets[link.$asset];
    if ('$color' in link) return new Color(...link.$color);
    if (!('$node' in link)) return { ...value };
    return link.$component === undefined ? nodes[link.$node] : nodes[link.$node]?.components[link.$component];
  };
  // Fields are filled last, because they can point at any node of the tree.
  nodes.forEach((node, place) => {
    node.components.forEach((component, slot) => {
      const { 0: type, 1: own } = packed[place]?.[4][slot] ?? ['', {}];
      const fields: PackedFields = Object.assign({}, usualFields[type], own);
      for (const name in fields) (component as unknown as Record<string, unknown>)[name] = unpack(fields[name]);
      component.mount(node);
    });
  });
  return nodes[0] ?? new Node('empty');
}
