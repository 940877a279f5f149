import type { Run } from '../run';
import { FirstBot } from './first-bot';
import type { BotSettings } from './first-bot';
import { CAREFUL, RELEASE_MARGIN_DEVIATIONS } from './skills';
import { Tactics } from './tactics';

/** The bot that `sim` and the tests use. It may be improved freely, since nothing stored depends on it. */
export class Bot extends FirstBot {
  constructor(run: Run, { daring = CAREFUL, ...settings }: BotSettings) {
    super(run, { ...settings, daring }, Tactics, RELEASE_MARGIN_DEVIATIONS);
  }
}
