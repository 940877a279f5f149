import { BREAKAGES, FAULTS } from '../hosts/faults';
import { playUnderFaults, breaking } from '../support/fault-runs';

describe.each(['wechat', 'douyin'] as const)('the %s package plays a whole run', (name) => {
  test('under every fault at once', async () => {
    const host = await playUnderFaults(name, ...Object.values(FAULTS));
    expect(host.heard.length).toBeGreaterThan(30);
    expect(host.shares).toMatchObject([
      name === 'wechat' ? { picture: { width: 1000 } } : { query: expect.any(String) },
    ]);
  });

  test.each(Object.entries(BREAKAGES))(
    'with a %s version of every optional call, and every other fault',
    async (_, replacement) => {
      const host = await playUnderFaults(name, ...Object.values(FAULTS), breaking(replacement));
      expect([host.heard, host.vibrations, host.shares]).toEqual([[], [], []]);
    },
  );
});
