import { _decorator, Button, Label, Node, Prefab, Sprite } from 'cc';
import { MENUS_BUNDLE } from '../../app/navigation/bundle-names';
import { THEMES } from '../../app/themes/all-themes';
import { lookOf } from '../../app/weapons/all-looks';
import { levelNumberOf } from '../../core/campaign/sectors';
import { TUNING } from '../../core/tuning';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import { rootOf } from '../bundles/loaded-bundles';
import { pulse } from '../common/motion';
import { boxOf, scaleTo, tint } from '../common/nodes';
import { Rows } from '../common/rows';
import { MenuScreen } from '../navigation/MenuScreen';
import { Tile } from './Tile';

const { ccclass, property } = _decorator;

const LONGEST_HOLD_MS = WEAPONS.reduce(
  (longest, weapon) => Math.max(longest, ...weapon.tiers(TUNING).map(({ holdMs }) => holdMs)),
  1,
);

/** Weapons and themes. Each gets a tile, so that a new one needs no change here. */
@ccclass('ArmouryScreen')
export class ArmouryScreen extends MenuScreen<'loading' | 'loadout'> {
  @property(Prefab) private weaponTilePrefab: Prefab = null!;
  @property(Prefab) private themeTilePrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private weaponRow: Node = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private themeRow: Node = null!;
  @property({ type: Sprite, tooltip: 'Of the weapon being described' }) private barrel: Sprite = null!;
  @property(Sprite) private dome: Sprite = null!;
  @property({ type: Sprite, tooltip: "Behind the turret, in the weapon's colour" }) private aura: Sprite = null!;
  @property(Label) private title: Label = null!;
  @property({ type: [Sprite], tooltip: 'One for each tier, filled to the time that it takes' })
  private tierBars: Sprite[] = [];
  @property([Label]) private tierTimes: Label[] = [];
  @property(Label) private detail: Label = null!;
  @property({ type: Label, tooltip: 'Whether it is equipped, or what it takes to unlock' }) private terms: Label =
    null!;
  @property(Button) private doneButton: Button = null!;

  private weaponTiles: Rows<Tile> = null!;
  private themeTiles: Rows<Tile> = null!;
  /** The one being described, which may be locked. */
  private inspected: Weapon = null!;

  protected bind(): void {
    const { game } = this;
    this.weaponTiles = this.tilesOf(this.weaponRow, this.weaponTilePrefab, WEAPONS, (weapon) => {
      this.inspected = weapon;
      game.loadout.equip(weapon);
    });
    this.themeTiles = this.tilesOf(this.themeRow, this.themeTilePrefab, THEMES, (theme) =>
      game.loading.switchTheme(theme),
    );
    this.onClick(this.doneButton, () => game.router.back());
  }

  open(): void {
    this.inspected = this.game.loadout.weapon;
  }

  draw(): void {
    const { art, text } = this;
    const { loadout } = this.game;
    this.weaponTiles.show(WEAPONS, (tile, weapon) =>
      tile.draw({
        title: text(lookOf(weapon).title),
        frames: [art.barrelOf(weapon)],
        isChosen: weapon === loadout.weapon,
        isLocked: !loadout.owns(weapon),
      }),
    );
    this.themeTiles.show(THEMES, (tile, theme) =>
      tile.draw({
        title: text(theme.title),
        frames: [this.bundles.picturesIn(MENUS_BUNDLE)?.get(`theme-${theme.name}`) ?? null],
        isChosen: theme === loadout.chosenTheme,
      }),
    );
    this.describe(this.inspected);
  }

  private describe(weapon: Weapon): void {
    const { art, text, palette } = this;
    const { loadout, router } = this.game;
    const look = lookOf(weapon);
    const [points, isOwn] = [loadout.pointsLeftFor(weapon), loadout.owns(weapon)];
    const number = levelNumberOf(weapon.unlockLevelId ?? 0);
    this.barrel.spriteFrame = art.barrelOf(weapon);
    this.dome.spriteFrame = art.domeOf(loadout.skin);
    tint(this.aura, look.colour, 0.5 + 0.2 * pulse(router.seconds, 0.5));
    weapon.tiers(TUNING).forEach(({ name, holdMs }, place) => {
      const [bar, time] = [this.tierBars[place], this.tierTimes[place]];
      if (!bar || !time) return;
      bar.fillRange = holdMs / LONGEST_HOLD_MS;
      tint(bar, palette.tiers[name]);
      time.string = text('tierTime', { tier: name, seconds: String(Math.round(holdMs / 10) / 100) });
    });
    this.title.string = text(look.title);
    this.detail.string = text(look.detail);
    const terms = isOwn ? 'equipped' : points < Infinity ? 'unlockIn' : 'unlockByLevel';
    this.terms.string = text(terms, { points, number, weapon: text(look.title) });
    tint(this.title, look.colour);
    tint(this.terms, isOwn ? palette.quietText : palette.gold);
  }

  private tilesOf<T>(row: Node, prefab: Prefab, items: readonly T[], choose: (item: T) => void): Rows<Tile> {
    // The row shrinks if it has more tiles than it was laid out for.
    const [box, neededPx] = [boxOf(row), items.length * boxOf(rootOf(prefab)).width];
    scaleTo(row, row.scale.x * Math.min(1, box.width / neededPx));
    box.width = Math.max(box.width, neededPx);
    return new Rows(prefab, row, Tile, row.name, ({ button }, place) =>
      this.onEach([button], items.slice(place), choose),
    );
  }
}
