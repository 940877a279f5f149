import { spawnSync } from 'node:child_process';
import { followUp } from '../../tools/cli/follow-up';
import { EventEmitter, once } from 'node:events';
import { servePreview } from '../../tools/cli/preview-server';
import { ProjectCopy } from '../support/project-copy';

const TEXTS = 'assets/scripts/app/texts.ts';

test('the preview serves the game, follows a change, and outlives a broken one', async () => {
  const copy = new ProjectCopy();
  const log = new EventEmitter();
  const { url, close } = await servePreview(copy.root, { port: 0 }, (line) => log.emit('line', line));
  const get = async (path) => (await fetch(url + path)).text();
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await get('?from=friend')).toContain('<script src="game.js">');
    expect(await get('assets/scenes/Main.scene')).toBe('Not found');
    await expect(servePreview(copy.root, { port: Number(new URL(url).port) }, log.emit)).rejects.toThrow(
      'Choose another',
    );

    const reloads = (await fetch(`${url}rebuilt`)).body.getReader();
    copy.replace(TEXTS, 'Tap to play', 'Tap to go');
    expect(Buffer.from((await reloads.read()).value).toString()).toContain('reload');
    expect(await get('game.js')).toContain('Tap to go');

    copy.replace(TEXTS, 'export const LINES', 'export const');
    expect(await once(log, 'line')).toEqual([expect.stringMatching(/texts\.ts:\d+: .*last good build/s)]);
    expect(await get('game.js')).toContain('Tap to go');
  } finally {
    close();
  }
});

test('a new word stops a build until it is in the fonts, where the preview puts it, and an unfair number is told of', () => {
  const copy = new ProjectCopy().withTools();
  copy.replace('assets/scripts/app/texts.ts', '点击开始', '点击蔚蓝');
  copy.replace('assets/scripts/core/tuning.ts', /noticeMs: \d+/, 'noticeMs: 20000');
  const build = spawnSync(process.execPath, ['bin/charge-volley.mjs', 'build', 'web'], { cwd: copy.root });
  expect(String(build.stderr)).toMatch(/no glyph for .*Run npm run art/);
  expect(followUp(copy.root, ['art/fonts/text.png'])).toEqual([]);
  expect(followUp(copy.root, ['scripts/app/texts.ts', 'scripts\\core\\tuning.ts'])).toEqual([
    expect.stringContaining('wrote assets/art/fonts/text.fnt'),
    expect.stringContaining('cannot be played fairly'),
  ]);
  expect(copy.read('assets/art/fonts/text.fnt')).toContain(`id=${'蔚'.charCodeAt(0)} `);
});
