import { _decorator, Component, easing, Label, Node, Prefab } from 'cc';
import { bestHitSpread } from '../../app/save/history';
import type { History } from '../../app/save/history';
import { longestStreakDays } from '../../app/save/streaks';
import { formatNumber } from '../../app/text/format';
import { TIER_NAMES } from '../../core/tuning-types';
import type { ViewStyle } from '../common/GameView';
import { progress } from '../common/motion';
import { Rows } from '../common/rows';
import { ChartBar } from './ChartBar';

const { ccclass, property } = _decorator;

const COUNT_SECONDS = 0.5;

/** The lifetime figures, with a chart of shots by tier and one of runs by BEST HIT. */
@ccclass('LifetimePanel')
export class LifetimePanel extends Component {
  @property(Label) private runs: Label = null!;
  @property(Label) private kills: Label = null!;
  @property(Label) private misses: Label = null!;
  @property(Label) private points: Label = null!;
  @property(Label) private streak: Label = null!;
  @property(Prefab) private beamPrefab: Prefab = null!;
  @property(Prefab) private columnPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Its Layout places the beams' }) private shotChart: Node = null!;
  @property({ type: Node, tooltip: 'Its Layout places the columns' }) private hitChart: Node = null!;

  private beams: Rows<ChartBar> | null = null;
  private columns: Rows<ChartBar> | null = null;

  /** The figures count up and the bars grow over the first `seconds`. */
  draw({ figures, lifetimePoints, streaks }: History, seconds: number, { text, palette }: ViewStyle): void {
    const grown = easing.cubicOut(progress(seconds, COUNT_SECONDS));
    this.runs.string = formatNumber(grown * (figures.runsReaching[0] ?? 0));
    this.kills.string = formatNumber(grown * figures.kills);
    this.misses.string = formatNumber(grown * figures.misses);
    this.points.string = formatNumber(grown * lifetimePoints);
    this.streak.string = formatNumber(grown * longestStreakDays(streaks));

    const mostShots = Math.max(1, ...TIER_NAMES.map((name) => figures.shots[name]));
    this.beams ??= new Rows(this.beamPrefab, this.shotChart, ChartBar, 'Beam');
    this.beams.show(TIER_NAMES, (row, name) => {
      const shots = grown * figures.shots[name];
      row.show({ name, figure: formatNumber(shots), share: shots / mostShots, colour: palette.tiers[name] });
    });

    const spread = bestHitSpread(figures);
    const mostRuns = Math.max(1, ...spread);
    this.columns ??= new Rows(this.columnPrefab, this.hitChart, ChartBar, 'Column');
    this.columns.show(spread, (column, runs, kills) =>
      column.show({
        name: text('hitCount', { kills: `${kills}${kills === spread.length - 1 ? '+' : ''}` }),
        figure: text('runCount', { runs: grown * runs }),
        share: (grown * runs) / mostRuns,
        colour: kills < 3 ? palette.rim : palette.gold,
      }),
    );
  }
}
