import { _decorator, Component } from 'cc';
import type { Node, Prefab } from 'cc';
import type { Game } from '../../app/game';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import type { ThemeArt } from '../themes/ThemeArt';
import type { ThemePictures } from '../themes/ThemePictures';
import { Pool } from './pool';
import type { ComponentClass } from './pool';

const { ccclass } = _decorator;

/** A component that draws some part of the game. */
@ccclass('GameView')
export class GameView extends Component {
  protected game: Game = null!;
  protected wardrobe: ThemePictures = null!;
  protected bundles: LoadedBundles = null!;

  /** The chosen theme's pictures. */
  protected get art(): ThemeArt {
    return this.wardrobe.artOf(this.game.loadout.theme);
  }

  /** Once, before it first draws. */
  attach(game: Game, wardrobe: ThemePictures, bundles: LoadedBundles): void {
    this.game = game;
    this.wardrobe = wardrobe;
    this.bundles = bundles;
    this.bind(game);
  }

  /** The place to fill pools and connect buttons. */
  protected bind(_game: Game): void {}

  /** A pool of things in the field, which are made in the chosen theme's pictures. */
  protected poolOf<T extends Component>(prefab: Prefab, parent: Node, type: ComponentClass<T>): Pool<T> {
    return new Pool(prefab, parent, type, (node) => this.art.applyTo(node));
  }
}
