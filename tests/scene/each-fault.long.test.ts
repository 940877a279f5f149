import { join } from 'node:path';
import { readFolder } from '../../tools/build/package-files';
import { BREAKAGES, FAULTS, optionalCalls } from '../hosts/faults';
import { startInNode } from '../hosts/node-phone';
import { breaking, playUnderFaults } from '../support/fault-runs';
import { ROOT } from '../support/paths';

/** The calls that only the game makes are broken one by one in app/broken-calls.long.test.ts, which is much quicker. */
const RUNTIME = [...readFolder(join(ROOT, 'tools/lite/hosts')).values()].join();

describe.each(['wechat', 'douyin'] as const)('the %s package plays a whole run', (name) => {
  test.each(Object.keys(FAULTS))('under %s', async (fault) => {
    const host = await playUnderFaults(name, FAULTS[fault]);
    expect(host.heard.length).toBeGreaterThan(30);
    expect(host.shares).toMatchObject([
      name === 'wechat' ? { picture: { width: 1000 } } : { query: expect.any(String) },
    ]);
  });

  describe.each(Object.entries(BREAKAGES))('with a %s', (_, replacement) => {
    test.each(optionalCalls(startInNode({ name }).host).filter((call) => RUNTIME.includes(call)))(
      '%s',
      async (call) => {
        const host = await playUnderFaults(name, breaking(replacement, [call]));
        expect(host.shares).toHaveLength(call === 'shareAppMessage' ? 0 : 1);
      },
    );
  });
});
