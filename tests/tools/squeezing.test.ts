import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { shortenableNames } from '../../tools/build/short-names';
import { denseText } from '../../tools/build/squeeze';
import { bytesOfDense } from '../../tools/lite/dense-text';
import { Project } from '../../tools/project/project';
import { ScriptIndex } from '../../tools/project/scripts';
import { ProjectCopy } from '../support/project-copy';

test('dense text is a JavaScript string as it stands, and gives its bytes back', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
    const back = bytesOfDense(runInNewContext(`"${denseText(Buffer.from(bytes))}"`));
    expect([...back]).toEqual([...bytes, ...Array((6 - (bytes.length % 6)) % 6).fill(0)]);
  });
  fc.assert(property, { seed: 3, examples: [[new Uint8Array(12).fill(255)]] });
});

test('a name is shortened only if nothing can look it up by its spelling', () => {
  const copy = new ProjectCopy();
  const names = ['plainName', 'quotedName', 'blankName', 'captionName', 'storedName', 'hostName', 'lastIndexOf'];
  copy.write('assets/scripts/app/own.ts', `export const own = { ${names.map((name) => `${name}: 1`)} };`);
  copy.write('assets/scripts/app/uses.ts', "export const texts = ['quotedName', 'a {blankName}'];");
  copy.write('assets/scripts/app/stores.ts', "export const stored = JSON.parse('{}').storedName;");
  copy.write('assets/scripts/platform/calls.ts', 'wx.call({ hostName: 1 });');
  const shortened = shortenableNames(new ScriptIndex(new Project(copy.root)), ['own.captionName']);
  expect(names.filter((name) => shortened.includes(name))).toEqual(['plainName']);
});
