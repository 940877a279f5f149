import { BREAKAGES, FAULTS, optionalCalls } from '../hosts/faults';
import { startInNode } from '../hosts/node-phone';
import { breaking, playUnderFaults } from '../support/fault-runs';

describe.each(['wechat', 'douyin'] as const)('the %s package plays a whole run', (name) => {
  test.each(Object.keys(FAULTS))('under %s', async (fault) => {
    const host = await playUnderFaults(name, FAULTS[fault]);
    expect(host.heard.length).toBeGreaterThan(30);
    expect(host.shares).toMatchObject([{ picture: { width: 1000 } }]);
  });

  describe.each(Object.entries(BREAKAGES))('with a %s', (_, replacement) => {
    test.each(optionalCalls(startInNode({ name }).host))('%s', async (call) => {
      const host = await playUnderFaults(name, breaking(replacement, [call]));
      expect(host.shares).toHaveLength(call === 'shareAppMessage' ? 0 : 1);
    });
  });
});
