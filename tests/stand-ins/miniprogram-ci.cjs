// Stands in for WeChat's package. It contacts nothing.
const { appendFileSync, readdirSync } = require('node:fs');

const { STAND_IN_CALLS, STAND_IN_ERROR, STAND_IN_DROPS } = process.env;

const task = (name, answer) => async (options) => {
  appendFileSync(STAND_IN_CALLS, `${JSON.stringify({ name, ...options })}\n`);
  // Like the real one, it leaves something running.
  require('node:timers').setInterval(() => {}, 1000);
  if (STAND_IN_ERROR) throw new Error(STAND_IN_ERROR);
  return answer(options);
};

module.exports = {
  Project: class {
    constructor(options) {
      Object.assign(this, options);
    }
  },
  preview: task('preview', () => void process.stdout.write('█▀▀█ a QR code\n')),
  upload: task('upload', () => ({})),
  getCompiledResult: task('compile', ({ project }) =>
    Object.fromEntries(
      readdirSync(project.projectPath, { recursive: true })
        .map((file) => file.replaceAll('\\', '/'))
        .flatMap((file) => (file === STAND_IN_DROPS ? [] : [[file, '']])),
    ),
  ),
};
