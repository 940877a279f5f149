import { playProofRun, RECORDED_PROOF } from '../../../assets/scripts/app/menus/proof-run';

test("the device check's bot run ends as recorded; after a change to the rules, record it in proof-run.ts", () => {
  expect(playProofRun()).toBe(RECORDED_PROOF);
});
