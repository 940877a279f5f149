import { BREAKAGES, optionalCalls } from '../../hosts/faults';
import { startGame } from '../../support/games';
import { expectWarnings } from '../../support/rigs';

describe.each(['wechat', 'douyin'])('on %s, a run is played, shared and begun again', (name) => {
  describe.each(Object.entries(BREAKAGES))('with a %s', (_, replacement) => {
    test.each(optionalCalls(startGame(name).host))('%s', (call) => {
      expectWarnings();
      const { host, game, score, lose } = startGame(name, ({ api }) => (api[call] = replacement));
      score(3);
      lose();
      expect([game.router.screen, game.playfield.live.run.kills]).toEqual(['result', 3]);
      game.sharer.share();
      game.playfield.activity.again();
      expect([game.router.screen, host.shares.length]).toEqual(['play', call === 'shareAppMessage' ? 0 : 1]);
    });
  });
});
