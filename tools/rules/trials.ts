// Small levels that make each kind act. A bot would never waste a shot on armour, feed an absorber or hit a pod.
import type { RunSetup } from '../../assets/scripts/app/rules/run-setup';
import { TapedRun } from '../../assets/scripts/app/runs/taped-run';
import { BOSS_KINDS } from '../../assets/scripts/core/bosses/all-bosses';
import type { Level } from '../../assets/scripts/core/campaign/level';
import { stepsIn } from '../../assets/scripts/core/clock';
import type { Point } from '../../assets/scripts/core/field';
import { isBoss } from '../../assets/scripts/core/kinds';
import { METEOR_KINDS } from '../../assets/scripts/core/meteors/all-meteors';
import { VOLATILE } from '../../assets/scripts/core/meteors/volatile';
import { setupOfLevel } from '../levels/bot-play';

/** It follows a boss, or the meteor of this kind that entered at its spot. With none left, it is fired at the spot. */
interface TrialShot extends Point {
  readonly kindId: string;
  /** The tier's place among the laser's. */
  readonly rank: 0 | 1 | 2 | 3;
}

export interface Trial {
  readonly name: string;
  readonly level: object;
  readonly shots: readonly TrialShot[];
}

/** The strongest first, while there is still something behind a target for a beam to pierce to. */
const RANKS = [3, 2, 1, 0] as const;
const LONGEST_SECONDS = 30;

export const LEVEL_BOSS_IDS = BOSS_KINDS.filter((kind) => 'parts' in kind).map(({ id }) => id);

/** The JSON of a level with these members. */
export function levelWith(members: object): object {
  return { id: 1, name: { zh: '试验', en: 'Trial' }, goal: { shots: 1 }, waves: [], ...members };
}

/** Each tier fires four times at one of the kind. Behind each stands a rock, for a beam that gets through. */
function underBeams(kindId: string): Trial {
  const spots = RANKS.map((rank) => ({ kindId, rank, x: 165 + 130 * rank, y: 600 }));
  const waves = [
    { at: 0, y: 600, gap: 130, arrow: 30, rows: [`${kindId} ${kindId} ${kindId} ${kindId}`] },
    { at: 0, y: 310, gap: 195, rows: ['S S S S'] },
  ];
  const shots = spots.flatMap((spot) => [spot, spot, spot, spot]);
  return { name: `${kindId} under each tier`, level: levelWith({ waves }), shots };
}

/** One hovers beside a blast. Another lands just after a rock has, so that there is a miss for it to take back. */
function blastedAndLanding(kindId: string): Trial {
  const waves = [
    { at: 0, x: 150, y: 500, gap: 140, arrow: 30, rows: [`${VOLATILE.id} ${kindId}`] },
    { at: 0, x: 600, speed: 3, rows: ['S'] },
    { at: 4, x: 600, arrow: 30, rows: [kindId] },
    // Out of harm's way, so that the level is not won before a friend has landed.
    { at: 0, x: 400, y: 100, rows: ['S'] },
  ];
  const shots = [{ kindId: VOLATILE.id, rank: 0, x: 80, y: 500 } as const];
  return { name: `${kindId} in a blast, and landing`, level: levelWith({ waves }), shots };
}

/** Two turrets fire each tier at it, with no regard for its guard, until its time runs out. Rocks stand behind it. */
function breakingThrough(kindId: string): Trial {
  const waves = [{ at: 0, y: 100, rows: ['S S S S S S S'] }];
  const level = levelWith({ type: 'boss', boss: kindId, seconds: 30, turrets: 2, waves });
  // The quick shots at the end find the edges of a guard that turns.
  const shots = [...RANKS, ...RANKS, ...Array<0>(30).fill(0)].map((rank) => ({ kindId, rank, x: 0, y: 0 }));
  return { name: `${kindId} under each tier`, level, shots };
}

/** Three weak shots at the middle of a row. */
function puzzle(name: string, row: string, goalShots: number): Trial {
  const level = levelWith({ type: 'puzzle', shots: 3, goal: { shots: goalShots }, waves: [{ y: 600, rows: [row] }] });
  const shot = { kindId: 'M', rank: 0, x: 360, y: 600 } as const;
  return { name: `a puzzle ${name}`, level, shots: [shot, shot, shot] };
}

const WAVES = [
  { at: 0, y: 400, ring: 120, sway: 50, period: -5, rows: ['S M L'] },
  { at: 0, x: 250, toward: 450, sway: 80, speed: 0.7, rows: ['S .', 'M S'] },
  { at: 3, y: 800, sway: 100, rows: ['S'] },
];

export const TRIALS: readonly Trial[] = [
  ...METEOR_KINDS.flatMap(({ id }) => [underBeams(id), blastedAndLanding(id)]),
  ...LEVEL_BOSS_IDS.map(breakingThrough),
  { name: 'each way that a wave moves', level: levelWith({ speed: 1.3, waves: WAVES }), shots: [] },
  puzzle('won one shot late', 'M', 2),
  puzzle('won two shots late', 'M', 1),
  puzzle('lost for want of shots', 'L', 1),
  puzzle('lost by hitting a pod', 'S O S', 1),
];

export function playTrial(level: Level, shots: readonly TrialShot[]): TapedRun<RunSetup> {
  const taped = new TapedRun({ ...setupOfLevel(level, 'douyin'), difficulty: 'hard' });
  const { run } = taped;
  const wait = (ms: number): void => {
    for (let steps = stepsIn(ms); steps > 0 && !run.isOver; steps--) taped.note(run.advance());
  };
  for (const { kindId, rank, x, y } of shots) {
    if (run.isOver) break;
    run.feed({ step: run.step, kind: 'press', x, y });
    wait(run.tuning.tiers[rank].holdMs);
    const own = run.meteors.filter(({ size, entryX }) => size === kindId && (entryX === x || isBoss(size)));
    const aim = own[0] ?? { x, y };
    run.feed({ step: run.step, kind: 'release', x: Math.round(aim.x), y: Math.round(aim.y) });
    wait(run.tuning.cooldownMs + 50);
  }
  wait(1000 * (LONGEST_SECONDS - run.seconds));
  return taped;
}
