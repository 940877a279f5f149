// Small setters that views share.
import { Color, UITransform } from 'cc';
import type { Component, Label, Node, ScrollView, Sprite } from 'cc';
import { channelsOf } from '../../app/themes/colour';
import type { Point } from '../../core/field';

const scratch = new Color();
const channelsByHex = new Map<string, readonly [number, number, number]>();

/** Sets colour and opacity. In Cocos a renderer's opacity also fades its node's children. */
export function tint(renderer: Sprite | Label, hex: string, opacity = 1): void {
  let channels = channelsByHex.get(hex);
  if (!channels) channelsByHex.set(hex, (channels = channelsOf(hex)));
  const { color } = renderer;
  const alpha = toByte(opacity);
  if (color.a !== alpha || color.r !== channels[0] || color.g !== channels[1] || color.b !== channels[2])
    renderer.color = scratch.set(channels[0], channels[1], channels[2], alpha);
}

/** Sets opacity, and keeps the colour that the prefab gave. */
export function fade(renderer: Sprite | Label, opacity: number): void {
  const { color } = renderer;
  const alpha = toByte(opacity);
  if (color.a !== alpha) renderer.color = scratch.set(color.r, color.g, color.b, alpha);
}

export function toByte(share: number): number {
  return share >= 1 ? 255 : share > 0 ? Math.round(255 * share) : 0;
}

/** For children of the field, whose origin is its top left. The rules count y downward and Cocos upward. */
export function placeInField(node: Node, x: number, y: number): void {
  moveTo(node, x, -y);
}

/** The engine works out every node under one that is set, even to what it was. So these set only a change. */
export function moveTo(node: Node, x: number, y: number): void {
  const { position } = node;
  if (position.x !== x || position.y !== y) node.setPosition(x, y);
}

/** Turns a node whose picture points up so that it points along a direction in the field. */
export function pointAlong(node: Node, direction: Point): void {
  node.angle = degreesAlong(direction);
}

export function degreesAlong({ x, y }: Point): number {
  return (Math.atan2(-x, -y) * 180) / Math.PI;
}

export function scaleTo(node: Node, scale: number): void {
  const { x, y } = node.scale;
  if (x !== scale || y !== scale) node.setScale(scale, scale, 1);
}

export function boxOf(node: Node): UITransform {
  const box = node.getComponent(UITransform);
  if (!box) throw new Error(`The node ${node.name} needs a UITransform.`);
  return box;
}

export function componentUnder<T extends Component>(node: Node, type: new () => T): T {
  const component = node.getComponentInChildren(type);
  if (!component) throw new Error(`A script is missing from the nodes under ${node.name}.`);
  return component;
}

export function contentOf({ content, node }: ScrollView): Node {
  if (!content) throw new Error(`The ScrollView on ${node.name} needs its content.`);
  return content;
}
