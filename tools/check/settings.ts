import { isDeepStrictEqual } from 'node:util';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../assets/scripts/core/field';
import { BUILD_TARGETS, configFile, TARGET_NAMES } from '../build/targets';
import type { Fault } from '../fault';
import { bundlesOf } from '../project/bundles';
import { listOf, objectAt, readJson } from '../project/json';
import type { Project } from '../project/project';

/** The design size is the field's, and both hosts run upright. */
export function checkSettings({ root }: Project): Fault[] {
  const faults: Fault[] = [];
  const file = 'settings/v2/packages/project.json';
  const { width, height } = objectAt(readJson(root, file), 'general', 'designResolution');
  if (width !== FIELD_WIDTH_PX || height !== FIELD_HEIGHT_PX) {
    faults.push({ file, cause: `the design resolution must be the field's, ${FIELD_WIDTH_PX} × ${FIELD_HEIGHT_PX}` });
  }
  for (const { platform } of [BUILD_TARGETS.wechat, BUILD_TARGETS.douyin]) {
    const file = `build-templates/${platform}/game.json`;
    if (objectAt(readJson(root, file)).deviceOrientation !== 'portrait')
      faults.push({ file, cause: 'deviceOrientation must be "portrait"' });
  }
  return faults;
}

/** Each of Creator's build configs is for its own platform, lists the scenes outside bundles, and starts on one. */
export function checkBuildConfigs(project: Project): Fault[] {
  const inBundles = bundlesOf(project).flatMap(({ assets }) => assets);
  const scenes = project.ofKind('.scene').filter((scene) => !inBundles.includes(scene));
  const [first] = scenes;
  if (!first) return [{ file: 'assets/scenes', cause: 'has no scene for a build to start on' }];
  return TARGET_NAMES.flatMap((target) => {
    const file = configFile(target);
    const { platform } = BUILD_TARGETS[target];
    const config = objectAt(readJson(project.root, file));
    const listed = listOf(config.scenes).map((scene) => objectAt(scene).uuid);
    const inOrder = [...scenes].sort((a, b) => listed.indexOf(a.uuid) - listed.indexOf(b.uuid));
    const wanted = {
      platform,
      outputName: platform,
      startScene: (scenes.find(({ uuid }) => uuid === config.startScene) ?? first).uuid,
      scenes: inOrder.map(({ file, uuid }) => ({ url: `db://${file}`, uuid })),
    };
    return Object.entries(wanted)
      .filter(([key, value]) => !isDeepStrictEqual(config[key], value))
      .map(([key, value]) => ({ file, cause: `${key} must be ${JSON.stringify(value)}` }));
  });
}
