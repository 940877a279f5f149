import { _decorator, Button, Label, Node, Prefab } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { THEMES } from '../../app/themes/all-themes';
import { rockTint } from '../../app/themes/theme';
import { lookOf } from '../../app/weapons/all-looks';
import { METEOR_SIZES, TUNING } from '../../core/tuning';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import { boxOf, scaleTo, tint } from '../nodes';
import { spawnGrid } from '../pool';
import { MenuScreen } from './MenuScreen';
import { Tile } from './Tile';

const { ccclass, property } = _decorator;

/** Weapons and themes. Each gets a tile, so that a new one needs no change here. */
@ccclass('ArmouryScreen')
export class ArmouryScreen extends MenuScreen {
  @property(Prefab) private weaponTilePrefab: Prefab = null!;
  @property(Prefab) private themeTilePrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'The tiles share its width' }) private weaponRow: Node = null!;
  @property({ type: Node, tooltip: 'The tiles share its width' }) private themeRow: Node = null!;
  @property(Label) private detail: Label = null!;
  @property({ type: Label, tooltip: 'The charge times, or what it takes to unlock' }) private terms: Label = null!;
  @property(Button) private doneButton: Button = null!;

  private weaponTiles: Tile[] = [];
  private themeTiles: Tile[] = [];
  /** The one being described, which may be locked. */
  private inspected: Weapon = null!;

  get screen(): ScreenName {
    return 'armoury';
  }

  protected bind(game: Game): void {
    this.weaponTiles = this.fill(this.weaponRow, this.weaponTilePrefab, WEAPONS, (weapon) => {
      this.inspected = weapon;
      game.menus.equip(weapon);
    });
    this.themeTiles = this.fill(this.themeRow, this.themeTilePrefab, THEMES, (theme) => game.menus.chooseTheme(theme));
    this.onClick(this.doneButton, () => game.goHome());
  }

  open(): void {
    this.inspected = this.game.loadout.weapon;
  }

  draw(): void {
    super.draw();
    const { art, inspected } = this;
    const { loadout, text, palette } = this.game;
    WEAPONS.forEach((weapon, place) =>
      this.weaponTiles[place]?.draw({
        title: text(lookOf(weapon).title),
        frames: [art.barrelOf(weapon), art.dome],
        isChosen: weapon === loadout.weapon,
        isLocked: loadout.pointsLeftFor(weapon) > 0,
      }),
    );
    THEMES.forEach((theme, place) => {
      const [tile, own] = [this.themeTiles[place], this.wardrobe.artOf(theme)];
      const frames = METEOR_SIZES.map((size) => own.bodyOf(size)).concat(own.sky, own.ground);
      tile?.draw({ title: text(theme.title), frames, isChosen: theme === loadout.theme });
      METEOR_SIZES.forEach((size, at) => {
        const rock = tile?.pictures[at];
        if (rock) tint(rock, rockTint(theme.palette, size, at + 1));
      });
    });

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

  private fill<T>(row: Node, prefab: Prefab, items: readonly T[], choose: (item: T) => void): Tile[] {
    const pitchPx = boxOf(row).width / items.length;
    const tiles = spawnGrid(prefab, row, Tile, row.name, 1, items.length);
    for (const { node } of tiles) {
      scaleTo(node, Math.min(1, pitchPx / boxOf(node).width));
      node.active = true;
    }
    this.onEach(
      tiles.map(({ button }) => button),
      items,
      choose,
    );
    return tiles;
  }
}
