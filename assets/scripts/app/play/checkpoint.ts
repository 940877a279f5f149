import { challengeCode, readChallenge } from '../challenges/challenge-link';
import { CodeReader, isFault, writeCode } from '../codes/code';
import type { CodeFault, CodeKind } from '../codes/code';
import { RUN_KINDS } from '../records/kept-run';
import { readReplay, REPLAY, replayCode } from '../replays/replay-format';
import type { RunStart } from '../runs/attempt';
import type { Replay } from '../runs/replay';

/** A run that has not ended, as it is stored in case the host closes the game. */
export interface Checkpoint {
  readonly start: RunStart;
  readonly replay: Replay;
}

const START: CodeKind = { name: 'checkpoint', format: 1, mostChars: 128 };

/** Up to three codes: how the run started, its replay so far, and the challenge that it answers. */
export function formatCheckpoint({ start, replay }: Checkpoint): string {
  const { minute, kind, pointsBefore, recordBefore, rival } = start;
  const { score, bestHit } = recordBefore;
  const numbers = [minute, RUN_KINDS.indexOf(kind), pointsBefore, score, bestHit.kills, bestHit.points, rival ? 1 : 0];
  return [writeCode(START, numbers), replayCode(replay)].concat(rival ? challengeCode(rival) : []).join(' ');
}

export function readCheckpoint(text: string): Checkpoint | CodeFault {
  const [startText = '', replayText = '', rivalText = ''] = text.trim().split(' ', 3);
  const reader = new CodeReader(START, startText);
  const [minute, kind, pointsBefore] = [reader.number(), reader.oneOf(RUN_KINDS), reader.number()];
  const recordBefore = { score: reader.number(), bestHit: { kills: reader.number(), points: reader.number() } };
  const rival = reader.number(1) === 1 ? readChallenge(rivalText) : null;
  const replay = reader.finish(readReplay(replayText));
  if (isFault(replay)) return replay;
  if (isFault(rival)) return rival;
  return { replay, start: { ...replay.setup, id: replay.id, minute, kind, pointsBefore, recordBefore, rival } };
}

/** The id of its run, or 0 if it cannot be read. */
export function checkpointId(text: string): number {
  const reader = new CodeReader(REPLAY, text.trim().split(' ', 2)[1] ?? '');
  return reader.number();
}
