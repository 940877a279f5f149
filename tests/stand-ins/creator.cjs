// Stands in for Creator's executable: takes its command line, writes a package of its shape, and exits as it does.
const { Buffer } = require('node:buffer');
const { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

const GREY_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);

const { STAND_IN_CALLS, STAND_IN_EXIT = '36', STAND_IN_BUNDLE, ELECTRON_RUN_AS_NODE } = process.env;
const [projectFlag, project, buildFlag, pairs] = process.argv.slice(2);
if (projectFlag !== '--project' || buildFlag !== '--build' || ELECTRON_RUN_AS_NODE) process.exit(32);
const overrides = Object.fromEntries(pairs.split(';').map((pair) => pair.split('=')));
const config = { ...JSON.parse(readFileSync(overrides.configPath, 'utf8')), ...overrides };
appendFileSync(STAND_IN_CALLS, `${JSON.stringify({ project, config })}\n`);

process.stdout.write('\u001b[32m// ---- build task 打包脚本 ----\u001b[0m\r\nan ordinary line\n');
process.stderr.write('the last word\n');
if (STAND_IN_BUNDLE) {
  const output = join(config.buildPath, config.outputName);
  const write = (file, text) => {
    mkdirSync(dirname(join(output, file)), { recursive: true });
    writeFileSync(join(output, file), text);
  };
  write('assets/main/index.js', readFileSync(STAND_IN_BUNDLE));
  write('cocos-js/cc.js', 'new Function("the engine may"); window.document; wx.startAccelerometer();');
  write('assets/main/native/grey.png', GREY_PNG);
  if (config.platform === 'web-mobile') {
    write('index.html', '<!doctype html>');
  } else {
    cpSync(join(project, 'build-templates', config.platform), output, { recursive: true });
    write('src/project', '');
    write('game.js', 'require("./web-adapter");');
    write('project.config.json', JSON.stringify({ appid: config.packages[config.platform].appid }));
  }
}
process.exitCode = Number(STAND_IN_EXIT);
