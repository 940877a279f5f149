import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MISSION_KINDS } from '../../../assets/scripts/app/missions/missions';
import { marginLine } from '../../../assets/scripts/app/runs/run-wording';
import { formatNumber } from '../../../assets/scripts/app/text/format';
import { TEXTS, translator } from '../../../assets/scripts/app/text/texts';
import { LOOK_TABLES } from '../../../tools/project/font-plans';
import { ROOT } from '../../support/paths';

test('both languages have the same blanks, and the Chinese has no Latin words', () => {
  const tables = [TEXTS, ...LOOK_TABLES, ...MISSION_KINDS.flatMap(({ texts }) => Object.values(texts))];
  const blanks = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const { zh, en } of tables.flatMap((table) => Object.values(table))) {
    expect(blanks(zh)).toEqual(blanks(en));
    expect(zh.replace(/\{\w+\}/g, '')).not.toMatch(/[a-z]/i);
  }
});

test('numbers are whole, and grouped by thousands', () => {
  expect([0, 999, 1000, 61.9, 1234567].map(formatNumber)).toEqual(['0', '999', '1,000', '61', '1,234,567']);
});

test.each([
  [0, 0, 'Destroy a meteor to score'],
  [50, 0, 'New record!'],
  [0, 1500, '1,500 short of your best'],
  [1500, 1500, 'Level with your best!'],
  [2000, 1500, 'New record, by 500!'],
])('%i points against a best of %i reads "%s"', (score, scoreToBeat, line) => {
  expect(marginLine(score, scoreToBeat, translator('en'))).toBe(line);
});

test('no two tables of words have one key, since the later would win in silence', async () => {
  const folder = join(ROOT, 'assets/scripts/app/text');
  const modules = await Promise.all(
    readdirSync(folder)
      .filter((file) => file.endsWith('texts.ts'))
      .map((file) => import(join(folder, file))),
  );
  const keys = modules
    .flatMap((tables) => Object.entries(tables))
    .filter(([name]) => /^(?!ALL_).*(HEADINGS|LINES)$/.test(name))
    .flatMap(([, table]) => Object.keys(table));
  expect(keys.length).toBeGreaterThan(Object.keys(TEXTS).length / 2);
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});
