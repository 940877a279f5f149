import type { Fault } from '../fault';
import { listOf, objectAt, readJson } from '../project/json';
import type { Project } from '../project/project';
import { componentsOf, nodesOf, readGraph } from '../project/scene-graph';
import type { ScriptIndex } from '../project/scripts';
import { usedTrees } from '../project/usage';

const ENGINE_SETTINGS = 'settings/v2/packages/engine.json';

/** The names in `cc` that each engine feature brings. The first match counts. */
const FEATURE_NAMES: readonly (readonly [feature: string, names: RegExp])[] = [
  ['graphics', /^Graphics$/],
  ['mask', /^Mask$/],
  ['rich-text', /^RichText$/],
  ['ui-skew', /^UISkew$/],
  ['sorting-2d', /^Sorting2D$/],
  ['tween', /^(tween\w*|Tween\w*)$/],
  ['audio', /^Audio(Source|Clip|PCMDataView)$/],
  ['video', /^Video(Player|Clip)$/],
  ['webview', /^WebView$/],
  ['skeletal-animation', /^SkeletalAnimation\w*$/],
  ['animation', /^(animation|Animation\w*)$/],
  ['particle-2d', /^(ParticleSystem2D|ParticleAsset|MotionStreak)$/],
  ['particle', /^(ParticleSystem|ParticleUtils|Billboard|Line)$/],
  ['intersection-2d', /^Intersection2D$/],
  ['physics-2d', /^(\w*(Collider|Joint|RigidBody|PhysicsSystem)2D|\w+2D(Type|DrawFlags))$/],
  [
    'physics',
    /^(physics|\w*(Collider|Constraint|CharacterController)|RigidBody|ConstantForce|Physics(System|Material))$/,
  ],
  [
    '3d',
    /^(\w*MeshRenderer|Mesh|Skeleton|LODGroup|ReflectionProbe|(Directional|Sphere|Spot|Point|RangedDirectional)Light)$/,
  ],
  ['light-probe', /^LightProbe(Group|s)$/],
  ['primitive', /^(primitives|Primitive)$/],
  ['profiler', /^(profiler|Profiler)$/],
  ['terrain', /^Terrain\w*$/],
  ['tiled-map', /^Tiled\w+$/],
  ['spine', /^sp(\.|$)/],
  ['dragon-bones', /^dragonBones(\.|$)/],
  [
    'ui',
    /^(Button|Widget|Layout|BlockInputEvents|EditBox|ProgressBar|Scroll(View|Bar)|PageView\w*|Slider|Toggle\w*|SafeArea|view|View|ResolutionPolicy)$/,
  ],
  ['2d', /^(Sprite\w*|Label\w*|Canvas|UI(Transform|Opacity|Renderer)|BitmapFont)$/],
];

/** The editor and the typings have every feature, so a class from a cropped one fails only in a build. */
export function checkFeatures(project: Project, { scripts }: ScriptIndex): Fault[] {
  const modules = objectAt(readJson(project.root, ENGINE_SETTINGS), 'modules');
  const config = objectAt(modules, 'configs', String(modules.globalConfigKey));
  const included = listOf(config.includeModules).map(String);
  const ticked = (feature: string): boolean => objectAt(config, 'cache', feature)._value === true;

  const faults = included
    .filter((feature) => !ticked(feature) && !feature.endsWith('-pipeline'))
    .map((feature) => ({
      file: ENGINE_SETTINGS,
      cause: `includeModules has ${feature}, which its cache does not tick`,
    }));
  const check = (file: string, name: string, where: string): void => {
    const feature = FEATURE_NAMES.find(([, names]) => names.test(name))?.[0];
    // A group, such as physics, is listed under the name of the chosen option.
    if (feature === undefined || (ticked(feature) && included.some((module) => module.startsWith(feature)))) return;
    faults.push({
      file,
      cause: `${where} ${name}, but the engine's "${feature}" feature is cropped in ${ENGINE_SETTINGS}`,
    });
  };
  for (const { file, engineImports } of scripts) for (const name of engineImports) check(file, name, 'imports');
  for (const asset of usedTrees(project)) {
    for (const { node, path } of nodesOf(readGraph(project, asset))) {
      for (const { __type__: type } of componentsOf(node))
        check(asset.file, String(type).replace(/^cc\./, ''), `the node ${path} has a`);
    }
  }
  return faults;
}
