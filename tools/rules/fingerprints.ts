// Levels and side missions have no versions, so a change to one cannot keep old links playing. Their pins only
// make sure that it is meant.
import { createHash } from 'node:crypto';
import { fingerprintOf } from '../../assets/scripts/core/campaign/level-seed';
import { readLevelFiles } from '../levels/level-files';
import { MISSION_TOOLS } from '../missions/mission-tools';
import { Project } from '../project/project';

export type Fingerprints = Readonly<Record<string, string>>;

/** Of each level, and of whatever a side mission's card opens. A level whose file is faulty is left to `check`. */
export function currentFingerprints(root: string): Fingerprints {
  const levels = readLevelFiles(new Project(root)).levels.map(({ level }): [string, string] => [
    `the level with the id ${level.id}`,
    String(fingerprintOf(level)),
  ]);
  const rounds = MISSION_TOOLS.flatMap(({ rounds }) => Object.entries(rounds?.() ?? {})).map(
    ([name, data]): [string, string] => [
      name,
      createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 8),
    ],
  );
  return Object.fromEntries([...levels, ...rounds]);
}

/** What is new harms no link, and what is gone was removed on purpose. */
export function changedFingerprints(pinned: Fingerprints, current: Fingerprints): string[] {
  return Object.keys(current).filter((name) => name in pinned && pinned[name] !== current[name]);
}
