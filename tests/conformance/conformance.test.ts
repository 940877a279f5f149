// Holds the lite runtime to what the real engine did in the small scenes of ./project. docs/testing.md says how to record.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liteBuilder } from '../../tools/build/lite-build';
import { readFolder } from '../../tools/build/package-files';
import { startInNode } from '../hosts/node-phone';

const { CONFORMANCE_PACKAGE, RECORD } = process.env;
/** One point for each unit of the design. */
const SCREEN = { width: 720, height: 1280, top: 0, bottom: 0 };

/** A finger goes through these places, from the middle of the screen with y up, `frames` apart. */
const stroke =
  (places, frames = 8, end = 'end') =>
  ({ host, handset }) => {
    const touch = (phase, [x, y]) => host.touch(phase, 360 + x, 640 - y);
    places.forEach((place, at) => {
      touch(at === 0 ? 'start' : 'move', place);
      handset.wait(frames / 40);
    });
    touch(end, places.at(-1));
    handset.wait(0.2);
  };
const tap = (x, y) => stroke([[x, y]]);
const drag = (fromY, byY, moves, frames) =>
  stroke(
    Array.from({ length: moves + 1 }, (_, at) => [0, fromY + byY * at]),
    frames,
  );
const wait =
  (seconds) =>
  ({ handset }) =>
    handset.wait(seconds);

const TRIALS = {
  Button: [
    tap(0, 300),
    tap(0, 100),
    tap(0, -100),
    stroke([
      [0, 300],
      [250, 300],
    ]),
    stroke([
      [0, 100],
      [250, 100],
      [0, 100],
    ]),
    stroke([[0, 300]], 2, 'cancel'),
    tap(300, 0),
    tap(0, -300),
    tap(0, 100),
    tap(0, -100),
    tap(0, 500),
  ],
  Layout: [wait(0.5)],
  // A row in view, one that the mask hides, a slow drag, a fling to the end, and a pull past the top.
  Scroll: [
    wait(0.7),
    tap(0, 100),
    tap(0, -300),
    drag(-100, 30, 4, 25),
    tap(0, 0),
    drag(-150, 60, 5, 1),
    wait(2),
    drag(150, -180, 6, 25),
    wait(0.5),
  ],
  Label: [wait(0.3)],
  Tween: [wait(1.5)],
  Values: [],
  Schedule: [wait(1.8)],
  Audio: [wait(4)],
  Json: [wait(1)],
  Bundle: [wait(2)],
};

let files;
beforeAll(async () => {
  files = CONFORMANCE_PACKAGE
    ? readFolder(CONFORMANCE_PACKAGE)
    : await (
        await liteBuilder(join(__dirname, 'project'))
      )('wechat');
});

test.each(Object.entries(TRIALS))('%s goes as on the engine', (scene, acts) => {
  const lines = [];
  const prepare = ({ scope }) => (scope.console.log = (kind, line) => kind === 'record' && lines.push(line));
  const phone = startInNode({ files, screen: SCREEN, prepare });
  const { handset, host } = phone;
  const runUntil = (name) => {
    for (let frames = 0; handset.scope.cc?.director?.getScene()?.name !== name; frames++) {
      if (frames > 800) throw new Error(`${name} did not start. ${handset.complaints}`);
      handset.clock.frame();
    }
  };
  runUntil('Empty');
  handset.wait(0.1);
  handset.scope.cc.director.loadScene(scene);
  runUntil(scene);
  for (const act of [wait(0.1), ...acts]) act(phone);
  lines.push(...host.heard.map(({ seconds, peak }) => `heard ${seconds} s at ${peak}`));

  const record = join(__dirname, 'records', `${scene}.txt`);
  // Only the engine may write a record.
  if (RECORD && handset.built.hasEngine) writeFileSync(record, `${lines.join('\n')}\n`);
  expect(lines).toEqual(readFileSync(record, 'utf8').trim().split(/\r?\n/));
  expect(handset.complaints).toEqual([]);
});
