import { _decorator, Button, Label, Node, Prefab } from 'cc';
import { MENUS_BUNDLE } from '../../app/bundles/bundle-names';
import { THEMES } from '../../app/themes/all-themes';
import { lookOf } from '../../app/weapons/all-looks';
import { TUNING } from '../../core/tuning';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import { rootOf } from '../bundles/loaded-bundles';
import { boxOf, scaleTo, tint } from '../common/nodes';
import { Rows } from '../common/rows';
import { MenuScreen } from '../navigation/MenuScreen';
import { Tile } from './Tile';

const { ccclass, property } = _decorator;

/** Weapons and themes. Each gets a tile, so that a new one needs no change here. */
@ccclass('ArmouryScreen')
export class ArmouryScreen extends MenuScreen<'loadout'> {
  @property(Prefab) private weaponTilePrefab: Prefab = null!;
  @property(Prefab) private themeTilePrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private weaponRow: Node = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private themeRow: Node = null!;
  @property(Label) private detail: Label = null!;
  @property({ type: Label, tooltip: 'The charge times, or what it takes to unlock' }) private terms: Label = null!;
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
      game.loadout.setTheme(theme),
    );
    this.onClick(this.doneButton, () => game.router.back());
  }

  open(): void {
    this.inspected = this.game.loadout.weapon;
  }

  draw(): void {
    const { art, inspected, text, palette } = this;
    const { loadout } = this.game;
    this.weaponTiles.show(WEAPONS, (tile, weapon) =>
      tile.draw({
        title: text(lookOf(weapon).title),
        frames: [art.barrelOf(weapon), art.named('turret-dome')],
        isChosen: weapon === loadout.weapon,
        isLocked: loadout.pointsLeftFor(weapon) > 0,
      }),
    );
    this.themeTiles.show(THEMES, (tile, theme) =>
      tile.draw({
        title: text(theme.title),
        frames: [this.bundles.picturesIn(MENUS_BUNDLE)?.get(`theme-${theme.name}`) ?? null],
        isChosen: theme === loadout.theme,
      }),
    );

    const look = lookOf(inspected);
    const points = loadout.pointsLeftFor(inspected);
    const times = inspected.tiers(TUNING).map(({ holdMs }) => Math.round(holdMs / 10) / 100);
    this.detail.string = text(look.detail);
    this.terms.string =
      points > 0
        ? text('unlockIn', { points, weapon: text(look.title) })
        : text('chargeCurve', { times: times.join(' / ') });
    tint(this.detail, look.colour);
    tint(this.terms, points > 0 ? palette.gold : palette.quietText);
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
