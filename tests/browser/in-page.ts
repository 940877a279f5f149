// Runs in the web build's page before its own scripts: takes over time, and notes what the game asks of the browser.
import { ManualClock } from '../../tools/browser/manual-clock';
import { paint, quickWait } from '../../tools/browser/quick-wait';
import { census, gameIn, isLoading, look } from '../hosts/sight';
import { paintAsSprites } from './as-sprites';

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

clock.isLoading = () => isLoading(window.cc);
const letLoad = () => new Promise((done) => setTimeout(done, 10));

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
  look: () => JSON.stringify(sight()),
  paint: () => paint(clock, window.cc),
  paintAsSprites: () => paintAsSprites(window.cc, () => paint(clock, window.cc)),
  census: () => census(window.cc),
  game: () => gameIn(window.cc),
  wait: (seconds) => quickWait(clock, seconds, letLoad),
  /** Runs until the game is a tenth of a second old, however long its runtime took to load, or its launch has failed. */
  async boot() {
    const isUp = (game) => game?.router.seconds > 0.09 || game?.loading.wait?.hasFailed;
    for (let frames = 0; !(sight() && isUp(gameIn(window.cc))); frames++) {
      if (frames > 1200) throw new Error('The game did not start.');
      await new Promise(nextRealFrame);
      clock.frame();
    }
  },
  offerWebShare() {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      report.shares.push({ text, type: file.type, width, height });
    };
  },
};
