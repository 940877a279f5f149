// Runs in the web build's page before its own scripts: takes over time, and notes what the game asks of the browser.
import { ManualClock } from '../hosts/manual-clock';
import { gameIn, look } from '../hosts/sight';
import { quickWait } from './quick-wait';

const clock = new ManualClock();
const report = { sounds: 0, vibrations: [], shares: [] };
const nextRealFrame = window.requestAnimationFrame.bind(window);

clock.install(window, window.testSeed);
performance.now = () => clock.nowMs;
navigator.vibrate = (ms) => report.vibrations.push(ms) > 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  report.sounds++;
  start.apply(this, args);
};

let decoding = 0;
const decode = window.createImageBitmap.bind(window);
const held = [];
window.createImageBitmap = async (...args) => {
  if (window.holdsLateArt && sight()?.seconds !== undefined) await new Promise((release) => held.push(release));
  decoding++;
  return decode(...args).finally(() => decoding--);
};

const alive = { textures: 0, buffers: 0 };
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const [call, kind, change] of [
    ['createTexture', 'textures', 1],
    ['deleteTexture', 'textures', -1],
    ['createBuffer', 'buffers', 1],
    ['deleteBuffer', 'buffers', -1],
  ] as const) {
    const real = prototype[call];
    prototype[call] = function (...args) {
      alive[kind] += change;
      return real.apply(this, args);
    };
  }
}

const sight = () => (window.cc?.director?.getScene() ? look(window.cc) : undefined);

window.tester = {
  report,
  alive,
  releaseArt: () => held.splice(0).map((release) => release()).length,
  look: sight,
  game: () => gameIn(window.cc),
  wait: (seconds) => quickWait(clock, seconds),
  /** Runs until the game is a tenth of a second old, however long its runtime took to load. */
  async boot() {
    for (let frames = 0; !(sight() && gameIn(window.cc)?.flow.seconds > 0.09); frames++) {
      if (frames > 1200) throw new Error('The game did not start.');
      await new Promise(nextRealFrame);
      clock.frame();
    }
    // The lite runtime loads some of its art after its first frame.
    while (decoding > 0) await new Promise(nextRealFrame);
  },
  offerWebShare() {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      report.shares.push({ text, type: file.type, width, height });
    };
  },
};
