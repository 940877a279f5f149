import { Game } from '../../assets/scripts/app/game';
import { COUNTDOWN_SECONDS } from '../../assets/scripts/app/play/countdown';
import { Bot } from '../../assets/scripts/core/bots/bot';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { RIGS } from './rigs';
import { meteorAt } from './runs';

/** In China. */
export const CHRISTMAS_NOON_MS = Date.parse('2026-12-25T12:00+08:00');

/** The game on a simulated host, with no scene: tests call its buttons' methods. */
export function startGame(
  target = 'wechat',
  prepare?,
  { seed = 1, date = { ms: CHRISTMAS_NOON_MS }, isDebug = false, bundles = null } = {},
) {
  const { host, platform } = RIGS[target](prepare);
  const game = new Game({ ...platform, nowMs: () => date.ms }, () => seed, isDebug, bundles);
  const finger = { id: 1, x: 360, y: 0, edgeGapPt: 100 };
  let isDown = false;
  const wait = (seconds) => {
    for (let frame = 0; frame < Math.round(40 * seconds); frame++) {
      host.clock.frame();
      date.ms += 25;
      game.frame(1 / 40);
    }
  };
  const press = () => platform.touch.start(finger);
  const release = () => platform.touch.end(finger);
  /** Gives a bot's input to the game as a finger's. */
  const touch = ({ kind, x, y }) => {
    isDown = kind === 'press' || kind === 'aim';
    if (kind === 'cancel') platform.touch.cancel(finger.id);
    else platform.touch[{ press: 'start', aim: 'move', release: 'end' }[kind]]({ ...finger, x, y });
  };
  /** Presses Resume, and waits out the count. */
  const resume = () => {
    game.playfield.resume();
    if (game.playfield.countdown.count > 0) wait(COUNTDOWN_SECONDS);
  };
  /** Puts S meteors above the turret, and destroys them with one L shot, for 300 points each. */
  const score = (kills) => {
    press();
    wait(2.1);
    const { run } = game.playfield.live;
    const entryFallPx = run.sky.fall.distanceAt(run.step) - 600;
    const others = run.meteors.splice(
      0,
      Infinity,
      ...Array.from({ length: kills }, () => meteorAt('S', 360, 600, { entryFallPx })),
    );
    release();
    // A new BEST HIT is followed by slow motion.
    for (const { seconds } = game.playfield; game.playfield.seconds < seconds + 0.29 && !run.isOver;) wait(0.025);
    run.meteors.unshift(...others);
  };
  /** Lets a bot play for this long, starting a run if none is on. Unlike `score`, its play can be replayed. */
  const playWell = (seconds, skill = 'expert') => {
    if (game.router.screen !== 'play') {
      press();
      release();
      while (game.playfield.live.run.shots === 0) game.frame(1 / 120);
    }
    const { live } = game.playfield;
    const bot = new Bot(live.run, { skill: SKILLS[skill], seed });
    for (const end = live.run.seconds + seconds; live.run.seconds < end && !live.run.isOver;) {
      const { step } = live.run;
      const input = bot.act();
      if (input) touch(input);
      while (live.run.step === step) game.frame(1 / 120);
    }
    if (isDown) release();
    do game.frame(1 / 120);
    while (live.run.trigger.isCharging && !live.run.isOver);
    date.ms += 1000 * seconds;
  };
  /** The game again after the host has closed it. */
  const reopen = (more?) =>
    startGame(target, (next) => [Object.assign(next.storage, host.storage), more?.(next)], {
      seed,
      date,
      isDebug,
      bundles,
    });
  const lose = () => {
    while (game.router.screen === 'play') wait(0.025);
    wait(1.15);
  };
  return { host, game, wait, press, release, touch, resume, score, playWell, lose, reopen, date };
}

/** How the game stands, from several of its parts. A matcher that fails on the game itself would print all of it. */
export function statusOf({ router, playfield, saveFile, titleMenu, lineup, notices }: Game) {
  const { live, isCutOff, activity, seconds } = playfield;
  return {
    screen: router.screen,
    notice: notices.latest,
    save: saveFile.data,
    record: titleMenu.record,
    rival: (lineup.briefed ?? lineup.run?.kind)?.rival,
    result: activity?.summary?.run ?? null,
    live: live && { run: live.run },
    isCutOff,
    fieldSeconds: seconds,
  };
}

/** A query as a host hands it over. */
export function fieldsOf(query: string) {
  return Object.fromEntries(new URLSearchParams(query));
}

/** For `startGame`: the player came in by this query. */
export function cameBy(query: string) {
  return (host) => {
    host.launch = { query: fieldsOf(query) };
    host.api.location = { href: `https://game.test/?${query}`, search: `?${query}` };
  };
}
