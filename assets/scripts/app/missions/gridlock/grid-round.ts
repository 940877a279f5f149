import { STEPS_PER_SECOND } from '../../../core/clock';
import { FIELD_WIDTH_PX } from '../../../core/field';
import { Grid } from '../../../core/gridlock/grid';
import type { GridEvent } from '../../../core/gridlock/grid';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { TUNING } from '../../../core/tuning';
import type { Sound } from '../../../platform/synth';
import { burstEffects } from '../../play/field-effect';
import type { Services } from '../../play/services';
import { arpeggio, fire, MISS } from '../../play/sounds';
import type { Action, Stake } from '../../runs/summary';
import { formatClock } from '../../text/format';
import { lookOf } from '../../weapons/all-looks';
import { Fireworks } from '../fireworks';
import { MissionRound } from '../mission-round';
import type { Conclusion, Readout } from '../mission-round';
import type { MissionWords } from '../side-mission';
import { clearanceOfGrid, colourOf } from './grid-look';
import { gridScene } from './grid-scene';
import { gridTableau } from './grid-tableau';
import type { GRIDLOCK_TEXTS } from './gridlock-texts';
import { isBetter, SLOWEST_STEPS } from './level-records';
import type { LevelRecords } from './level-records';

/** Each meteor in a row without a mistake sounds a note higher. */
export const FREED: readonly Sound[] = [0, 1, 2, 3, 4, 5, 6, 7].map((degree) => ({
  id: `freed ${degree}`,
  voices: arpeggio([degree], 0, 0.03),
}));

const FIREWORKS_SECONDS = 4.5;
const FIREWORKS_WORDS_SECONDS = 1.1;

function tenthsIn(steps: number): number {
  return Math.floor((10 * steps) / STEPS_PER_SECOND);
}

/** With tenths. */
export function timeOf(steps: number): string {
  const tenths = tenthsIn(steps);
  return `${formatClock(tenths / 10)}.${tenths % 10}`;
}

/** The try on someone's card. They won if they left none. */
export interface GridRival {
  readonly left: number;
  readonly steps: number;
}

/** What a round needs of its mission. */
export interface GridlockParts {
  readonly words: MissionWords<typeof GRIDLOCK_TEXTS>;
  readonly records: LevelRecords;
  chapterName(chapter: number): string;
  open(level?: number): void;
  play(level: number, rival?: GridRival): void;
}

/** One level as it is played. */
export class GridRound extends MissionRound<GridEvent, Grid> {
  readonly screenParts = ['gridlock.board', 'roundHud'] as const;
  readonly clearance = clearanceOfGrid(this.rules);
  private readonly fireworks: Fireworks;
  /** A card opens a level that is still locked. A win there is not kept, since it would open all before it. */
  private readonly isOnLoan: boolean;
  private inARow = 0;
  private cheers = 0;

  constructor(
    readonly level: number,
    private readonly mission: GridlockParts,
    services: Services,
    protected readonly rival?: GridRival,
  ) {
    super(new Grid(LEVELS[level - 1] ?? ''), services);
    this.fireworks = new Fireworks(services);
    this.isOnLoan = rival !== undefined && level > mission.records.frontier;
  }

  get readout(): Readout {
    const { hearts, left, seconds } = this.rules;
    const { words } = this.mission;
    const underClock = words('left', { count: left });
    const underCount = this.rival ? this.lineOf(this.rival) : this.levelName;
    return { count: formatClock(seconds), underCount, hearts, underClock, hint: words('hint') };
  }

  protected get state(): string {
    return this.mission.words('standing', { level: this.level, count: this.rules.left });
  }

  protected get soFar(): Stake {
    return { figure: String(this.rules.left), note: this.mission.words('stake') };
  }

  protected get onward(): Action {
    return {
      label: this.mission.words('levels'),
      act: () => this.mission.open(this.isOnLoan ? undefined : this.level),
    };
  }

  protected get outroLengthSeconds(): number {
    return this.isFinale ? FIREWORKS_SECONDS : 0.7;
  }

  private get levelName(): string {
    const { mission, level } = this;
    return mission.words('level', { chapter: mission.chapterName(chapterOf(level)), level });
  }

  private get isFinale(): boolean {
    return this.rules.outcome === 'won' && this.level === LEVELS.length && !this.isOnLoan;
  }

  again(): void {
    this.mission.play(this.level, this.rival);
  }

  frame(seconds: number): void {
    super.frame(seconds);
    if (!this.isFinale) return;
    this.fireworks.showAt(this.outroSeconds);
    if (this.outroSeconds <= this.cheers * FIREWORKS_WORDS_SECONDS || this.cheers++ > 3) return;
    const [at, text] = [{ x: FIELD_WIDTH_PX / 2, y: 640 }, this.mission.words('allWon')];
    this.showEffect({ kind: 'words', at, text, colour: this.palette.gold, scale: 1.7 });
  }

  protected answer({ kind, meteor }: GridEvent): void {
    const { feedback, loadout } = this.services;
    const [tier] = TUNING.tiers;
    const isFreed = kind === 'freed';
    const colour = isFreed ? colourOf(meteor.direction, this.palette) : this.palette.danger;
    this.showEffect({ kind: 'zap', at: meteor, tier });
    this.showEffect(...burstEffects(meteor, 0.8 * this.rules.pitchPx, colour));
    if (!isFreed) this.showEffect({ kind: 'jolt' });
    feedback.sound(fire(tier, lookOf(loadout.weapon)));
    feedback.sound((isFreed && FREED[this.inARow % FREED.length]) || MISS);
    feedback.haptic(isFreed ? 'kill' : 'miss');
    this.inARow = isFreed ? this.inARow + 1 : 0;
  }

  protected conclude(): Conclusion {
    const { mission, level, rules, rival, isOnLoan, onward: levels } = this;
    const { words, records } = mission;
    const { text } = this.services;
    const { step, score: stars, left, kills, misses } = rules;
    const before = records.of(level);
    const isWon = rules.outcome === 'won';
    const record = { stars, steps: step };
    if (isWon && !isOnLoan) records.keep(level, record);

    const isRecord = isWon && before.stars > 0 && isBetter(record, before);
    const time = timeOf(step);
    const bestLine =
      before.stars > 0 ? words('best', { stars: before.stars, time: timeOf(before.steps) }) : words('firstWin');
    const next = { label: words('next'), act: () => mission.play(level + 1) };
    const restart: Action = { label: text('restart'), icon: 'restart', act: () => this.again() };
    const hasNext = isWon && !this.isFinale && !isOnLoan;
    const mistakes = misses === 0 ? words('flawless') : words('mistakes', { count: misses });
    return {
      summary: {
        heading: words(this.isFinale ? 'allWon' : isWon ? 'won' : 'lost'),
        mood: isWon ? 'won' : 'lost',
        facts: this.levelName,
        figureAt: (share) => timeOf(step * share),
        fill: kills / (kills + left),
        line: !isWon ? words('stillLeft', { count: left }) : isRecord ? text('newRecord') : bestLine,
        isTriumph: isRecord || (isWon && before.stars === 0),
        next: hasNext ? next : undefined,
        mission: {
          reason: isWon ? words('allFreed') : words('blocked', { count: misses }),
          tableau: gridTableau(isWon, this.palette),
          // Stars would say that they had been earned.
          prize: isOnLoan ? mistakes : stars,
          caption: isOnLoan ? words('locked') : isWon ? mistakes : words('tip'),
          actions: hasNext ? [levels, restart] : [levels],
        },
      },
      duel: rival && { lead: this.leadOver(rival), line: this.duelLine(rival) },
      boast: {
        mission: 'gridlock',
        setup: words('setup', { level }),
        isRecord,
        caption: words(isWon ? 'timeCaption' : 'leftCaption'),
        figure: isWon ? time : String(left),
        prize: stars,
        titles: { chat: words(isWon ? 'chatWon' : 'chatLost', { level, time }), post: words('post', { level }) },
        scene: (style) => gridScene(rules, style),
        deal: [level, left, Math.min(step, SLOWEST_STEPS)],
      },
    };
  }

  private lineOf({ left, steps }: GridRival): string {
    return this.mission.words(left === 0 ? 'rivalWon' : 'rivalLost', { time: timeOf(steps), count: left });
  }

  /** The large figure is the time, which says nothing of a try that was lost. */
  private duelLine(rival: GridRival): string {
    const { left } = this.rules;
    const theirs = this.lineOf(rival);
    return left === 0 ? theirs : this.mission.words('bothTries', { count: left, theirs });
  }

  /** Two wins are compared by their times as those are shown, and anything else by what was left. */
  private leadOver(rival: GridRival): number {
    const { left, step } = this.rules;
    return left + rival.left === 0 ? tenthsIn(rival.steps) - tenthsIn(step) : rival.left - left;
  }
}
