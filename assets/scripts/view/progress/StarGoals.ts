import { _decorator, Component, easing, Label, Sprite } from 'cc';
import type { Stars } from '../../app/progress/progress';
import type { Palette } from '../../app/themes/theme';
import { progress } from '../common/motion';
import { fade, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.3;
const GAP_SECONDS = 0.22;
const HELD_OPACITY = 0.3;

/** A level's three stars, each over what it asks. */
@ccclass('StarGoals')
export class StarGoals extends Component {
  @property({ type: [Sprite], tooltip: 'The lit ones, each over its empty place' }) private stars: Sprite[] = [];
  @property([Label]) private lines: Label[] = [];

  /** The `lit` ones pop in, one after another. One that is only `held`, from another run, is faint. */
  draw(lines: readonly string[], lit: Stars, held: Stars, seconds: number, palette: Palette): void {
    this.stars.forEach((star, place) => {
      const arrived = lit[place] ? progress(seconds - place * GAP_SECONDS, POP_SECONDS) : 0;
      fade(star, arrived > 0 ? 1 : held[place] && !lit[place] ? HELD_OPACITY : 0);
      scaleTo(star.node, arrived > 0 ? easing.backOut(arrived) : 1);
    });
    this.lines.forEach((line, place) => {
      line.string = lines[place] ?? '';
      tint(line, lit[place] ? palette.gold : palette.text);
    });
  }
}
