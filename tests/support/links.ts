// Launch settings, as a friend's card would give them.
import { LEVEL_IDS } from '../../assets/scripts/core/campaign/sectors';
import { startCampaign } from './campaign';
import { fieldsOf, startGame } from './games';
import { unlockedSave } from './unlocked-player';

const launchBy = ({ game }) => ({ query: fieldsOf(game.sharer.card().query) });

export function levelLink(number: number) {
  const friend = startCampaign();
  friend.openLevel(LEVEL_IDS[number - 1]);
  friend.playLevel();
  return launchBy(friend);
}

export function runLink({ mode = 'endless', weapon = 'laser', isDaily = false } = {}) {
  const friend = startGame('wechat', ({ storage }) => Object.assign(storage, unlockedSave({ weapon })));
  friend.game.loadout.mode = mode;
  if (isDaily) friend.game.runStarter.start(friend.game.kinds.daily);
  friend.playWell(8);
  friend.lose();
  return launchBy(friend);
}
