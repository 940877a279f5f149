import { _decorator, Component, SpriteFrame } from 'cc';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { METEOR_SIZES } from '../../core/tuning-types';

const { ccclass, property } = _decorator;

/** The weapons that the lists below are for. Later ones have their pictures found by name. */
const LISTED_WEAPONS = ['laser', 'scatter', 'homing', 'rapid'];

/** Pictures of a theme that the scene holds, so that the title need not wait for them. They win over those found by name. */
@ccclass('ThemeArt')
export class ThemeArt extends Component {
  @property({ tooltip: 'Its name in scripts/app/themes' }) theme = '';
  @property(SpriteFrame) private sky: SpriteFrame = null!;
  @property(SpriteFrame) private star: SpriteFrame = null!;
  @property(SpriteFrame) private ground: SpriteFrame = null!;
  @property({ tooltip: "How far the ground's picture reaches above the turret's row" }) groundRisePx = 100;
  @property groundHeightPx = 420;
  @property(SpriteFrame) private dome: SpriteFrame = null!;
  @property(SpriteFrame) private trail: SpriteFrame = null!;
  @property(SpriteFrame) private spark: SpriteFrame = null!;
  @property(SpriteFrame) private shard: SpriteFrame = null!;
  @property(SpriteFrame) private beamCore: SpriteFrame = null!;
  @property(SpriteFrame) private beamGlow: SpriteFrame = null!;
  @property(SpriteFrame) private shield: SpriteFrame = null!;
  @property({ type: SpriteFrame, tooltip: 'Grey, to be tinted' }) private plainRock: SpriteFrame = null!;
  @property(SpriteFrame) private boss: SpriteFrame = null!;
  @property({ type: [SpriteFrame], tooltip: 'S, M and L' }) private rocks: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: 'Laser, scatter, homing and rapid' })
  private barrels: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: 'Laser, scatter, homing and rapid' }) private signs: SpriteFrame[] = [];
  // Released scenes save the aim guides under this name.
  @property({ type: [SpriteFrame], displayName: 'Guides', tooltip: 'Laser, scatter, homing and rapid' })
  private chains: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: "Each takes the place of the field's picture of the same name" })
  private others: SpriteFrame[] = [];

  /** By the names that the game asks for. */
  get frames(): Map<string, SpriteFrame> {
    const { sky, star, ground, trail, spark, shard, shield, boss } = this;
    const frames = new Map(this.others.map((frame) => [frame.name, frame]));
    const bind = (name: string, frame: SpriteFrame | undefined): unknown => frame && frames.set(name, frame);
    const singles = {
      ...{ sky, star, ground, trail, shard, shield, boss, 'sparks-6': spark },
      ...{ 'turret-dome': this.dome, 'beam-core': this.beamCore, 'beam-glow': this.beamGlow, rock: this.plainRock },
    };
    for (const [name, frame] of Object.entries(singles)) bind(name, frame);
    METEOR_SIZES.forEach((size, place) => bind(meteorLookOf(size).picture, this.rocks[place]));
    LISTED_WEAPONS.forEach((weapon, place) => {
      bind(`barrel-${weapon}`, this.barrels[place]);
      bind(`sign-${weapon}`, this.signs[place]);
      bind(`guide-${weapon}`, this.chains[place]);
    });
    return frames;
  }
}
