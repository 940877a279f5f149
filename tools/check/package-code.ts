// Checks the game's own code in a package. The engine's is the host's and Creator's business.
import globals from 'globals';
import type { Target } from '../../assets/scripts/platform/profiles';
import { HOST_NAMES, HOSTS } from '../build/hosts';
import type { PackageFiles } from '../build/package-files';
import { TARGET_NAMES } from '../build/targets';
import { messageOf } from '../fault';
import type { Fault } from '../fault';
import { usesOf } from './code-uses';
import type { CodeUses } from './code-uses';

/** Creator puts the project's scripts in the main bundle, which can be a subpackage. */
const CREATOR_BUNDLE = /^(assets|subpackages)\/main\/(index|game)(\.\w+)?\.js$/;
const CREATOR_MODULE = /(?=System\.register\(["']chunks:\/\/\/)/;

const DYNAMIC_CODE = ['eval', 'Function'];
const NOT_ON_OLD_PHONES = ['Proxy', 'Intl', 'Atomics', 'SharedArrayBuffer'];
const LANGUAGE_GLOBALS = Object.keys(globals.es2017).filter((name) => !NOT_ON_OLD_PHONES.includes(name));
const HOST_GLOBALS = `GameGlobal console require setTimeout clearTimeout setInterval clearInterval
  requestAnimationFrame cancelAnimationFrame`.split(/\s+/);

/** Each of these makes a host ask the player, and needs a declaration in its console. */
const PERSONAL_CALLS = `authorize requirePrivacyAuthorize getUserInfo getUserProfile createUserInfoButton
  getClipboardData setClipboardData saveImageToPhotosAlbum saveVideoToPhotosAlbum chooseImage chooseMedia
  getFuzzyLocation getRecorderManager createCamera getWeRunData getFriendCloudStorage
  startAccelerometer onAccelerometerChange setAccelerometerEnabled startCompass startGyroscope startDeviceMotionListening`.split(
  /\s+/,
);

export function checkCode(target: Target, files: PackageFiles): Fault[] {
  const bundles = Array.from(files.keys()).filter((file) => CREATOR_BUNDLE.test(file));
  const isCreator = bundles.length > 0;
  return (isCreator ? bundles : ['game.js']).flatMap((file) => {
    const whole = files.get(file)?.toString() ?? '';
    const code = isCreator ? withoutOtherAdapters(whole, target) : whole;
    try {
      const causes = [
        ...useFaults(target, usesOf(code), isCreator),
        ...(target === 'douyin' ? sidebarFaults(code) : []),
      ];
      return causes.map((cause) => ({ file, cause }));
    } catch (error) {
      if (!(error instanceof Error && error.name === 'SyntaxError')) throw error;
      return [{ file, cause: `is not a script (${messageOf(error)})` }];
    }
  });
}

/**
 * Creator bundles every script, and its compiler's helpers.
 * The build's flags keep the other adapters, whose files bear their names, from running.
 */
function withoutOtherAdapters(bundle: string, target: Target): string {
  const others = [...TARGET_NAMES.filter((name) => name !== target), ...(target === 'web' ? ['minigame'] : [])];
  const files = `(${others.join('|')})-[\\w-]+\\.ts|rollupPluginModLoBabelHelpers`;
  const isOther = new RegExp(`^System\\.register\\(["']chunks:///_virtual/(${files})`);
  return bundle
    .split(CREATOR_MODULE)
    .filter((module) => !isOther.test(module))
    .join('');
}

function* useFaults(target: Target, uses: CodeUses, isCreator: boolean): Generator<string> {
  const provided = [
    ...LANGUAGE_GLOBALS,
    ...(target === 'web' ? Object.keys(globals.browser) : [...HOST_GLOBALS, HOSTS[target].global]),
    ...(isCreator ? ['System'] : []),
  ];
  for (const name of uses.globals) {
    if (DYNAMIC_CODE.includes(name)) yield `uses ${name}, and no host runs code from a string`;
    else if (HOST_NAMES.some((host) => host !== target && HOSTS[host].global === name))
      yield `calls another host through ${name}`;
    else if (!provided.includes(name)) yield `uses the global ${name}, which this target may lack`;
  }
  if (uses.timesText) yield 'gives a timer a string, and no host runs code from one';
  for (const call of PERSONAL_CALLS)
    if (uses.words.has(call)) yield `calls ${call}, which asks for a personal permission`;
  // The engine's touches have a method of this name, which asks for nothing.
  if (uses.hostCalls.has('getLocation')) yield 'calls getLocation, which asks for a personal permission';
  if (target !== 'web') yield* otherHostNames(target, uses.texts.join('\n'));
}

/** Review rejects a game that shows another platform's name. */
export function otherHostNames(target: Target, text: string): string[] {
  return HOST_NAMES.filter((host) => host !== target).flatMap((host) => {
    const name = HOSTS[host].shownNames.exec(text)?.[0];
    return name ? [`has the text "${name}", which names another host`] : [];
  });
}

function sidebarFaults(code: string): string[] {
  return ['tt.checkScene(', 'tt.navigateToScene(']
    .filter((call) => !code.includes(call))
    .map((call) => `does not have ${call}…) written out, which review scans for`);
}
