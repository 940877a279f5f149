import { readFolder } from '../../tools/build/package-files';
import { asModule } from '../hosts/built-package';
import type { HandsetSettings } from '../hosts/handset';
import { packageUnderTest } from '../support/paths';
import { Player } from '../support/player';
import { bundled } from './chromium';
import type { NewPage } from './chromium';

const ORIGIN = 'http://localhost';
const IN_WORKER = bundled('in-worker.ts');
/** Without 'unsafe-eval', the worker refuses code from strings. */
const POLICY = { 'content-security-policy': "default-src 'self' 'wasm-unsafe-eval'" };

const PAGE = `<script>
  const worker = new Worker('host.js');
  const ask = (call) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
    worker.postMessage(call);
  });
</script>`;

/** Runs a built package in a simulated host, with real WebGL and 2D canvases. Nothing leaves the browser. */
export async function openHost(newPage: NewPage, settings: HandsetSettings) {
  const page = await newPage({});
  const files = readFolder(packageUnderTest(settings.name, settings.debug));
  await page.context().route('**', (route) => {
    const { pathname, search } = new URL(route.request().url());
    const file = decodeURIComponent(pathname.slice(1));
    if (file === '') return route.fulfill({ contentType: 'text/html', body: PAGE });
    if (file === 'host.js') return route.fulfill({ contentType: 'text/javascript', headers: POLICY, body: IN_WORKER });
    if (!search) return route.fulfill({ body: files.get(file) });
    return route.fulfill({ contentType: 'text/javascript', body: `lastModule = ${asModule(String(files.get(file)))}` });
  });
  await page.goto(ORIGIN);

  const ask = async (...call) => {
    const { value, error } = await page.evaluate(`ask(${JSON.stringify(call)})`);
    if (error) throw new Error(error);
    return value;
  };
  await ask('launch', settings, [...files.keys()]);
  const device = {
    wait: (seconds) => ask('wait', seconds),
    touch: (...args) => ask('touch', ...args),
    look: async () => JSON.parse(await ask('look')),
  };
  const screenshot = async () => Buffer.from((await ask('screenshot')).split(',')[1], 'base64');
  return { player: new Player(device, settings.screen), ask, screenshot };
}
