import { textNodesOf } from '../../tools/project/captions';
import { Project } from '../../tools/project/project';
import { ScriptIndex } from '../../tools/project/scripts';
import { ROOT } from '../support/paths';

/** As docs/changing-the-game.md lists them. */
const SIZES = [24, 32, 48, 112];

test('every label of the scene and the prefabs has one of the four text sizes', () => {
  const project = new Project(ROOT);
  const labels = textNodesOf(project, new ScriptIndex(project)).filter(({ label }) => label);
  expect(labels.length).toBeGreaterThan(100);
  const others = labels.filter(({ label }) => !SIZES.includes(Number(label._fontSize)));
  expect(others.map(({ file, path, label }) => `${file}: ${path} is ${label._fontSize}`)).toEqual([]);
});
