import { chargeVolley } from '../../support/command-line';

test('sim plays Easy unless it is told Hard, and refuses Normal', () => {
  const rowsOf = (flags) => JSON.parse(chargeVolley(`sim --mode ore --bot limit --json --seeds 1${flags}`).stdout);
  expect(['', ' --difficulty hard'].flatMap(rowsOf)).toMatchObject([
    { won: true, kills: 36 },
    { won: true, kills: 108 },
  ]);
  expect(chargeVolley('sim --mode ore --difficulty normal')).toMatchObject({
    status: 1,
    stderr: 'ore has no normal difficulty. Give easy or hard.\n',
  });
});
