import { cameBy, startGame } from '../support/games';
import { inMission } from '../support/rounds';

/** A friend with seeds of their own opens this card, reads its brief, and takes it on. */
export function takeCard(kind, query: string, prepare?) {
  const started = startGame('wechat', (host) => [prepare?.(host), cameBy(query)(host)], { seed: 99 });
  const { router, missions } = started.game;
  const { subject, figure } = missions.prompt.question;
  const brief = [router.screen, subject, figure];
  const friend = inMission(kind, started);
  router.reset('missions');
  missions.briefDare();
  missions.prompt.question.main.act();
  return { ...friend, brief };
}
