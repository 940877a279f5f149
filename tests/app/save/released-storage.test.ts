import { fixture } from '../../support/fixtures';
import { whatOpens } from '../../support/stored-data';

test('all that the first release stored opens as it did there: the save, each mission, the replays and the checkpoint', () => {
  const opened = JSON.parse(fixture('storage-v4-opened.json'));
  expect(whatOpens()).toEqual({ ...opened, save: { ...opened.save, skin: 'dome', beamColour: 'white' } });
});
