import { isDeepStrictEqual } from 'node:util';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../assets/scripts/core/field';
import { BUILD_TARGETS, configFile, TARGET_NAMES } from '../build/targets';
import type { Fault } from '../fault';
import { bundlesOf } from '../project/bundles';
import { listOf, objectAt, readJson } from '../project/json';
import type { JsonObject } from '../project/json';
import type { Project } from '../project/project';

/** As a build config lists a scene. */
interface SceneEntry {
  readonly url: string;
  readonly uuid: string;
}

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
  if (scenes.length === 0) return [{ file: 'assets/scenes', cause: 'has no scene for a build to start on' }];
  // The metas' check tells of a scene that has no uuid yet.
  const entries = scenes.filter(({ uuid }) => uuid !== '').map(({ file, uuid }) => ({ url: `db://${file}`, uuid }));
  return TARGET_NAMES.flatMap((target) => {
    const file = configFile(target);
    const causes = configFaults(objectAt(readJson(project.root, file)), BUILD_TARGETS[target].platform, entries);
    return Array.from(causes, (cause) => ({ file, cause }));
  });
}

function* configFaults(config: JsonObject, platform: string, scenes: readonly SceneEntry[]): Generator<string> {
  for (const key of ['platform', 'outputName']) if (config[key] !== platform) yield `${key} must be "${platform}"`;

  const listed = listOf(config.scenes).map((entry) => objectAt(entry));
  for (const entry of listed) {
    if (!scenes.some((scene) => isDeepStrictEqual(scene, entry)))
      yield `remove ${JSON.stringify(entry)} from its scenes: no scene outside a bundle has that path and uuid`;
  }
  for (const scene of scenes) {
    if (!listed.some((entry) => isDeepStrictEqual(scene, entry)))
      yield `add ${JSON.stringify(scene)} to its scenes, or move that scene into a bundle`;
  }

  if (scenes.some(({ uuid }) => uuid === config.startScene)) return;
  // If its scene has only got a new uuid, the build should start where it did.
  const { url } = listed.find(({ uuid }) => uuid === config.startScene) ?? {};
  const same = scenes.filter((scene) => scene.url === url);
  const choices = (same.length > 0 ? same : scenes).map((scene) => `"${scene.uuid}" (${scene.url})`);
  if (choices.length > 0) yield `startScene must be ${choices.join(' or ')}`;
}
