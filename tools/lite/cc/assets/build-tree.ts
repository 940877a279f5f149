import type { PackedFields, PackedLink, PackedNode, PackedObject, PackedValue } from '../../pack-format';
import { Color, Rect, Size, Vec2, Vec3 } from '../math/index';
import { ccclass, classNamed } from '../scene/classes';
import type { Component } from '../scene/component';
import { Layers, Node } from '../scene/node';

for (const [name, type] of Object.entries({ Color, Rect, Size, Vec2, Vec3 })) ccclass(`cc.${name}`)(type);

/** What a field gets if it points at something that the lite runtime lacks. */
export const lacking = { standIn: null as unknown };

function newValue({ $new: [className, ...numbers] }: PackedValue): object {
  return new (classNamed(className) as new (...numbers: number[]) => object)(...numbers);
}

/** Makes the nodes of a scene or prefab, and gives their root. */
export function buildTree(packed: readonly PackedNode[], assets: ReadonlyMap<string, unknown>): Node {
  const nodes: Node[] = [];
  for (const { name, parent, active = true, pose, components } of packed) {
    const node = new Node(name);
    node.layer = Layers.Enum.UI_2D;
    node.active = active;
    node.setPosition(pose[0], pose[1]);
    node.angle = pose[2];
    node.setScale(pose[3], pose[4]);
    for (const { $class } of components) node.components.push(new (classNamed<Component>($class))());
    nodes[parent]?.addChild(node);
    nodes.push(node);
  }

  const fill = (object: object, fields: PackedFields): object => {
    for (const name in fields) if (name !== '$class') (object as Record<string, unknown>)[name] = unpack(fields[name]);
    return object;
  };
  const unpack = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(unpack);
    if (typeof value !== 'object' || value === null) return value;
    if ('$class' in value) return fill(new (classNamed((value as PackedObject).$class))(), value);
    if ('$new' in value) return newValue(value as PackedValue);
    const link = value as PackedLink;
    if ('$asset' in link) return assets.get(link.$asset);
    if ('$standIn' in link) return lacking.standIn;
    if (!('$node' in link)) return fill({}, value as PackedFields);
    return link.$component === undefined ? nodes[link.$node] : nodes[link.$node]?.components[link.$component];
  };
  // Fields are filled last, because they can point at any node of the tree.
  nodes.forEach((node, place) => {
    node.components.forEach((component, slot) => {
      fill(component, packed[place]?.components[slot] ?? {});
      (component as Component)._attach(node);
    });
  });
  return nodes[0] ?? new Node();
}
