import type { MissionKind } from '../side-mission';

export const LIST_SCREEN = 'wingmen.list';
export const DISPATCH_SCREEN = 'wingmen.dispatch';
export const HISTORY_SCREEN = 'wingmen.history';
export const BATTLE_SCREEN = 'wingmen.battle';

export const WINGMEN_SCREENS: MissionKind['screens'] = [
  { id: LIST_SCREEN, prefab: 'WingListScreen', layer: 'menu' },
  { id: DISPATCH_SCREEN, prefab: 'DispatchScreen', layer: 'menu' },
  { id: HISTORY_SCREEN, prefab: 'HistoryScreen', layer: 'menu' },
  { id: BATTLE_SCREEN, prefab: 'BattleScreen', layer: 'menu', parts: ['hud'] },
  { id: 'wingmen.overlay', prefab: 'WingOverlay', layer: 'overlay' },
];
