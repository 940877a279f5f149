import { _decorator, Component, easing, Label, Node, Prefab } from 'cc';
import { bestHitSpread } from '../../app/save/history';
import type { History } from '../../app/save/history';
import { longestStreakDays } from '../../app/save/streaks';
import { formatNumber } from '../../app/text/format';
import { TIER_NAMES } from '../../core/tuning-types';
import type { ViewStyle } from '../common/GameView';
import { progress } from '../common/motion';
import { Rows } from '../common/rows';
import { Column } from './Column';
import type { Tally } from './Column';

const { ccclass, property } = _decorator;

const COUNT_SECONDS = 0.5;

/** The lifetime figures, with a chart of shots by tier and one of runs by BEST HIT. */
@ccclass('LifetimePanel')
export class LifetimePanel extends Component {
  @property(Label) private runs: Label = null!;
  @property(Label) private kills: Label = null!;
  @property(Label) private misses: Label = null!;
  @property(Label) private facts: Label = null!;
  @property(Prefab) private columnPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Its Layout places the columns' }) private shotChart: Node = null!;
  @property({ type: Node, tooltip: 'Its Layout places the columns' }) private hitChart: Node = null!;

  private readonly columns = new Map<Node, Rows<Column>>();

  /** The figures count up and the columns grow over the first `seconds`. */
  draw({ figures, lifetimePoints, streaks }: History, seconds: number, { text, palette }: ViewStyle): void {
    const share = easing.cubicOut(progress(seconds, COUNT_SECONDS));
    this.runs.string = formatNumber(share * (figures.runsReaching[0] ?? 0));
    this.kills.string = formatNumber(share * figures.kills);
    this.misses.string = formatNumber(share * figures.misses);
    this.facts.string = text('totalFacts', { points: lifetimePoints, days: longestStreakDays(streaks) });
    this.chart(
      this.shotChart,
      share,
      TIER_NAMES.map((name) => ({ name, count: figures.shots[name], colour: palette.tiers[name] })),
    );
    this.chart(
      this.hitChart,
      share,
      bestHitSpread(figures).map((count, kills, all) => ({
        name: text('hitCount', { kills: `${kills}${kills === all.length - 1 ? '+' : ''}` }),
        count,
        colour: kills < 3 ? palette.rim : palette.gold,
      })),
    );
  }

  private chart(chart: Node, share: number, tallies: readonly Tally[]): void {
    const most = tallies.reduce((highest, { count }) => Math.max(highest, count), 1);
    const columns = this.columns.get(chart) ?? new Rows(this.columnPrefab, chart, Column, 'Column');
    this.columns.set(chart, columns);
    columns.show(tallies, (column, tally) => column.show({ ...tally, count: Math.round(share * tally.count) }, most));
  }
}
