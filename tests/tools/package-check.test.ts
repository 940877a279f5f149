import { EARLY_LISTENER } from '../../tools/build/finish-package';
import { readFolder } from '../../tools/build/package-files';
import { checkPackage } from '../../tools/check/check-package';
import { packageOf } from '../support/paths';

const MB = 1024 * 1024;
const put = (file, contents) => (files) => files.set(file, Buffer.from(contents));
const sized = (file, bytes) => (files) => files.set(file, Buffer.alloc(bytes));
const edit = (file, change) => (files) => put(file, change(files.get(file).toString()))(files);
const adding = (code) => edit('game.js', (text) => `${text};${code}`);
const gameJson = (fields) => put('game.json', JSON.stringify({ deviceOrientation: 'portrait', ...fields }));
const WHOLE = gameJson({});
const SPLIT = gameJson({ subpackages: [{ root: 'more/' }] });

function faultsAfter(target, ...changes) {
  // The build has checked the real assets and script, whose size is the owner's affair.
  const files = new Map([...readFolder(packageOf(target))].filter(([file]) => !file.includes('/')));
  put('game.js', target === 'douyin' ? `${EARLY_LISTENER}tt.checkScene();tt.navigateToScene()` : '')(files);
  for (const change of changes) change(files);
  return checkPackage(target, files).map(({ file, cause }) => `${file}: ${cause}`);
}

// prettier-ignore
test.each([
  ['wechat', 'game.js: is missing', [(files) => files.delete('game.js')]],
  ['douyin', 'project.config.json: is missing', [(files) => files.delete('project.config.json')]],
  ['web', 'index.html: is missing', [(files) => files.delete('index.html')]],
  ['douyin', 'deviceOrientation is "portrait"', [put('game.json', '{}')]],
  ['wechat', 'game.json: must be JSON', [put('game.json', '{"deviceOrientation":"portrait",}')]],
  ['wechat', 'must be JSON with an appid', [put('project.config.json', '{}')]],
  ['wechat', 'big.png: is the largest file of a package of', [WHOLE, sized('big.png', 4 * MB)]],
  ['douyin', 'the limit is 20480 KB', [WHOLE, sized('big.png', 20 * MB)]],
  ['douyin', 'of a main package', [SPLIT, sized('big.png', 4 * MB)]],
  ['wechat', 'the limit is 30720 KB', [SPLIT, sized('more/big.png', 30 * MB)]],
  ['douyin', 'a.webp: is of a type that the host does not upload', [put('a.webp', '')]],
  ['wechat', 'a.otf: is of a type', [put('a.otf', '')]],
  ['wechat', 'uses eval', [adding('(0,eval)("1")')]],
  ['web', 'uses Function', [adding('new Function("")')]],
  ['douyin', 'gives a timer a string', [adding('setTimeout("go()",1)')]],
  ['wechat', 'uses the global TextDecoder', [adding('new TextDecoder()')]],
  ['douyin', 'uses the global document', [adding('document.title')]],
  ['douyin', 'uses the global Proxy', [adding('new Proxy({},{})')]],
  ['web', 'uses the global GameGlobal', [adding('GameGlobal.x')]],
  ['wechat', 'calls another host through tt', [adding('tt.login()')]],
  ['douyin', 'calls another host through wx', [adding('typeof wx')]],
  ['wechat', 'has the text "抖音"', [adding('"\\u6296\\u97f3见"')]],
  ['douyin', 'has the text "WeChat"', [adding('`Share on WeChat`')]],
  ['douyin', 'import/a.json: has the text "微信"', [put('assets/main/import/a.json', '["分享到微信"]')]],
  ['wechat', 'calls saveImageToPhotosAlbum', [adding('wx.saveImageToPhotosAlbum()')]],
  ['douyin', 'calls setClipboardData', [adding('tt["setClipboardData"]()')]],
  ['wechat', 'calls setAccelerometerEnabled', [adding('({}).setAccelerometerEnabled(true)')]],
  ['douyin', 'import/a.JSON: has the text', [put('assets/main/import/a.JSON', '["微信"]')]],
  ['wechat', 'has permission, which asks', [gameJson({ permission: {} })]],
  ['douyin', 'does not have tt.checkScene(', [edit('game.js', (text) => text.replace('tt.checkScene', 'tt["checkScene"]'))]],
  ['douyin', 'does not begin with the listener', [edit('game.js', (text) => text.slice(text.indexOf('\n')))]],
  ['wechat', 'game.js: is not a script', [adding('(')]],
])('on %s it finds: %s', (target, fault, changes) => {
  expect(faultsAfter(target, ...changes)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['wechat', 'a local that is called tt, or eval as a property', [adding('((tt) => tt.eval())({})')]],
  ['wechat', 'a large subpackage', [SPLIT, sized('more/big.png', 10 * MB)]],
  ['douyin', 'a large package with no subpackages, and a font that only it takes', [WHOLE, sized('big.otf', 10 * MB)]],
])('on %s it allows %s', (target, _, changes) => {
  expect(faultsAfter(target, ...changes)).toEqual([]);
});
