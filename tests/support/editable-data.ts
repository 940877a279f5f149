// The data that an owner edits. The tests' packages for the hosts run this first, so that a test can put its own
// data in place before the game derives anything from it.
import { IDENTITY } from '../../assets/scripts/app/identity/identity';
import { BundleLoads } from '../../assets/scripts/app/navigation/bundle-loads';
import { DAILY_RULES } from '../../assets/scripts/app/rules/daily-rules';
import { LEVEL_IDS, SECTORS } from '../../assets/scripts/core/campaign/sectors';
import { GAME_MODES, MODE_IDS } from '../../assets/scripts/core/modes/all-modes';
import { TIMINGS, TUNING } from '../../assets/scripts/core/tuning';
import { WEAPONS } from '../../assets/scripts/core/weapons/all-weapons';
import { PROFILES } from '../../assets/scripts/platform/profiles';

export const EDITABLE_DATA = {
  BundleLoads,
  DAILY_RULES,
  GAME_MODES,
  IDENTITY,
  LEVEL_IDS,
  MODE_IDS,
  PROFILES,
  SECTORS,
  TIMINGS,
  TUNING,
  WEAPONS,
};

declare const GameGlobal;
if (typeof GameGlobal !== 'undefined') GameGlobal.replaceData?.(EDITABLE_DATA);
