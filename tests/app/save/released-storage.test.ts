import { fixture } from '../../support/fixtures';
import { whatOpens } from '../../support/stored-data';

test('all that the first release stored opens as it did there: the save, each mission, the replays and the checkpoint', () => {
  expect(whatOpens()).toEqual(JSON.parse(fixture('storage-v4-opened.json')));
});
