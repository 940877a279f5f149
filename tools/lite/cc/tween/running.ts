import { isValid, Node } from '../scene/node';
import type { Seek } from './steps';

export interface Playing {
  readonly target: object;
  readonly tag: number;
  readonly seconds: number;
  readonly seek: Seek;
  isPaused: boolean;
  /** Null until its first frame, in which no time passes. */
  elapsedSeconds: number | null;
  /** Its target was a node in the scene when it started, so it waits while that node is hidden. */
  followsNode: boolean;
}

export const playing = new Set<Playing>();

export function stopTweens(matches: (tween: Playing) => boolean): void {
  for (const tween of playing) if (matches(tween)) playing.delete(tween);
}

export function runTweens(frameSeconds: number): void {
  if (playing.size === 0) return;
  for (const tween of playing) {
    const { target } = tween;
    const isLive = target instanceof Node && target.activeInHierarchy;
    tween.followsNode ||= isLive;
    if (!isValid(target)) playing.delete(tween);
    else if (!tween.isPaused && (isLive || !tween.followsNode)) advance(tween, frameSeconds);
  }
}

function advance(tween: Playing, frameSeconds: number): void {
  tween.elapsedSeconds = tween.elapsedSeconds === null ? 0 : tween.elapsedSeconds + frameSeconds;
  // First, so that a callback which throws at the end does so once.
  if (tween.elapsedSeconds >= tween.seconds) playing.delete(tween);
  tween.seek(tween.elapsedSeconds);
}
