import { isDeepStrictEqual } from 'node:util';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../assets/scripts/core/field';
import { BUILD_TARGETS, configFile, TARGET_NAMES } from '../build/targets';
import type { Fault } from '../fault';
import { objectAt, readJson } from '../project/json';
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

/** Each of Creator's build configs is for its own platform, and starts on the scene. */
export function checkBuildConfigs(project: Project): Fault[] {
  const [scene, ...others] = project.ofKind('.scene');
  if (!scene || others.length > 0)
    return [
      {
        file: 'assets/scenes',
        cause: `has ${project.ofKind('.scene').length} scenes; with exactly one, every build starts on it`,
      },
    ];
  return TARGET_NAMES.flatMap((target) => {
    const file = configFile(target);
    const { platform } = BUILD_TARGETS[target];
    const config = objectAt(readJson(project.root, file));
    const wanted = {
      platform,
      outputName: platform,
      startScene: scene.uuid,
      scenes: [{ url: `db://${scene.file}`, uuid: scene.uuid }],
    };
    return Object.entries(wanted)
      .filter(([key, value]) => !isDeepStrictEqual(config[key], value))
      .map(([key, value]) => ({ file, cause: `${key} must be ${JSON.stringify(value)}` }));
  });
}
