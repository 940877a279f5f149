import { join, resolve } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const RESULTS = join(ROOT, 'test-results');

/** Where the test run's own build of a target is. */
export function packageOf(target: string, debug = false) {
  const folder = { wechat: 'wechatgame', douyin: 'bytedance-mini-game', web: 'web-mobile' }[target];
  return join(RESULTS, debug ? 'debug' : 'release', 'build', folder);
}

/** The folder of a package from elsewhere, such as Creator's, to test in place of the lite one. */
export function otherPackage(host: string) {
  const folder = process.env[`${host.toUpperCase()}_PACKAGE`];
  return folder && resolve(folder);
}

export function packageUnderTest(host: string, debug = false) {
  return otherPackage(host) || packageOf(host, debug);
}
