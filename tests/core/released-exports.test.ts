import { fixture } from '../support/fixtures';

test('all that core and platform exported in the first release is still at its path', () => {
  const missing = Object.entries<string>(JSON.parse(fixture('exports-v1.json'))).flatMap(([path, names]) => {
    const module = jest.requireActual(`../../assets/scripts/${path}`);
    return names
      .split(' ')
      .filter((name) => name && module[name] === undefined)
      .map((name) => `${path}: ${name}`);
  });
  expect(missing).toEqual([]);
});
