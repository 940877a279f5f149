// Turns a scene or a prefab into what the lite runtime builds it from.
import type { PackedLink, PackedNode, PackedObject, PackedValue } from '../lite/pack-format';
import { builtInPicture } from '../project/built-in-pictures';
import { isObject, objectAt } from '../project/json';
import type { JsonObject } from '../project/json';
import { assetUuid, componentsOf, nodesOf } from '../project/scene-graph';
import type { SceneGraph } from '../project/scene-graph';
import type { ScriptIndex } from '../project/scripts';
import { isLiteComponent, liteFieldsOf, unsupportedNodeSetting, unsupportedSettings } from './lite-subset';

/** Their fields, in the order in which their constructors take them. */
const VALUE_TYPES: Readonly<Record<string, readonly string[]>> = {
  'cc.Color': ['r', 'g', 'b', 'a'],
  'cc.Rect': ['x', 'y', 'width', 'height'],
  'cc.Size': ['width', 'height'],
  'cc.Vec2': ['x', 'y'],
  'cc.Vec3': ['x', 'y', 'z'],
};
const STAND_IN: PackedLink = { $standIn: true };

export interface TreeContext {
  readonly scripts: ScriptIndex;
  /** Gives the id of the asset that a uuid refers to, or null if the lite runtime has none of its kind. */
  readonly assetId: (uuid: string) => string | null;
  /** Told of each thing that is left out, as "the node Canvas/Field has …". */
  readonly onGap: (what: string, instead?: string) => void;
  /** Told of each class of the project's own that the tree uses. */
  readonly onClass: (name: string) => void;
}

export function packTree(graph: SceneGraph, context: TreeContext): PackedNode[] {
  const { scripts } = context;
  const placed = nodesOf(graph);
  const nameOf = (saved: JsonObject): string => scripts.lineage(saved.__type__)[0]?.name ?? String(saved.__type__);
  const isKept = ({ __type__: type }: JsonObject): boolean =>
    isLiteComponent(String(type)) || scripts.lineage(type).at(-1)?.base === 'Component';

  const links = new Map<unknown, PackedLink>();
  placed.forEach(({ node }, $node) => {
    links.set(node, { $node });
    for (const component of componentsOf(node)) links.set(component, STAND_IN);
    componentsOf(node)
      .filter(isKept)
      .forEach((component, $component) => links.set(component, { $node, $component }));
  });

  return placed.map(({ node, parent, path }) => {
    const gap: TreeContext['onGap'] = (what, instead) => context.onGap(`the node ${path} has ${what}`, instead);
    const packObject = (saved: JsonObject): PackedObject => {
      const $class = nameOf(saved);
      const isOwn = scripts.lineage(saved.__type__).length > 0;
      if (isOwn) context.onClass($class);
      const fields = Object.entries(isOwn ? ownFieldsOf(saved, scripts) : engineFieldsOf(saved, scripts))
        .filter(([, value]) => value !== undefined)
        .map(
          ([name, value]) =>
            [
              name,
              packValue(value, isOwn, (what, instead) => gap(`a ${$class} whose ${name} is ${what}`, instead)),
            ] as const,
        );
      return { $class, ...Object.fromEntries(fields), ...(saved._enabled === false && { enabled: false }) };
    };
    // The runtime's own components can do without an asset; a script may call on its.
    const packValue = (value: unknown, isScripts: boolean, lacks: TreeContext['onGap']): unknown => {
      if (Array.isArray(value)) return value.map((item) => packValue(item, isScripts, lacks));
      if (!isObject(value)) return value;
      const [uuid, link, type] = [assetUuid(value), links.get(value), String(value.__type__)];
      const $asset = uuid === null ? null : context.assetId(uuid);
      if ($asset !== null) return { $asset } satisfies PackedLink;
      if (link) return link === STAND_IN && !isScripts ? null : link;
      if (uuid === null && !('__type__' in value)) return value;
      const numbers = VALUE_TYPES[type]?.map((field) => Number(value[field] ?? (field === 'a' ? 255 : 0)));
      if (numbers) return { $new: [type, ...numbers] } satisfies PackedValue;
      if (type === 'cc.ClickEvent' || scripts.lineage(type).length > 0) return packObject(value);
      const builtIn = uuid && builtInPicture(uuid);
      if (builtIn)
        lacks(`Creator's built-in picture ${builtIn}`, 'choose a picture under assets/ for it, such as one in art/ui');
      else lacks(`a ${uuid === null ? type : String(value.__expectedType__)}`);
      return isScripts ? STAND_IN : null;
    };

    const components = componentsOf(node);
    const hasMask = components.some(({ __type__: type }) => type === 'cc.Mask');
    for (const component of components) {
      // The engine draws a Mask's shape with a Graphics beside it.
      if (!isKept(component) && !(hasMask && component.__type__ === 'cc.Graphics'))
        gap(`the component ${nameOf(component)}`);
      for (const setting of unsupportedSettings(component)) gap(`a ${nameOf(component)} with this value of ${setting}`);
    }
    const setting = unsupportedNodeSetting(node);
    if (setting) gap(setting);
    return {
      name: String(node._name),
      parent: placed.findIndex((other) => other.node === parent),
      ...(node._active === false && { active: false as const }),
      pose: poseOf(node),
      components: components.filter(isKept).map(packObject),
    };
  });
}

function ownFieldsOf(saved: JsonObject, scripts: ScriptIndex): JsonObject {
  return Object.fromEntries(scripts.propertiesOf(saved.__type__).map(({ name }) => [name, saved[name]]));
}

function engineFieldsOf(saved: JsonObject, scripts: ScriptIndex): JsonObject {
  const { __type__: type, _componentId: scriptId, ...fields } = saved;
  if (type === 'cc.ClickEvent') return { ...fields, component: scripts.lineage(scriptId)[0]?.name ?? '' };
  return liteFieldsOf(saved);
}

function poseOf(node: JsonObject): PackedNode['pose'] {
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
