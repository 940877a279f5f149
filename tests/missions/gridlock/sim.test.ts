import { chargeVolley } from '../../support/command-line';

test("sim plays every level, with the level's number for its seed", () => {
  const rows = JSON.parse(chargeVolley('sim --mode gridlock --bot limit --json').stdout);
  expect(rows.map(({ seed, won }) => won && seed)).toEqual(Array.from({ length: 45 }, (_, place) => place + 1));
  expect(Object.keys(rows[0]).join(' ')).toBe(
    'seed seconds score kills misses bestHit cleanMeteors firstTripleSeconds won',
  );
});

test.each(['--first-seed 0', '--seeds 46'])('%s is refused, since there is no such level', (flag) => {
  expect(chargeVolley(`sim --mode gridlock ${flag}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('from 1 to 45'),
  });
});
