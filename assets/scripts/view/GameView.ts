import { _decorator, Component } from 'cc';
import type { Game } from '../app/game';
import type { ThemeArt } from './ThemeArt';
import type { Wardrobe } from './Wardrobe';

const { ccclass } = _decorator;

/** A component that draws some part of the game. */
@ccclass('GameView')
export class GameView extends Component {
  protected game: Game = null!;
  protected wardrobe: Wardrobe = null!;

  /** The chosen theme's pictures. */
  protected get art(): ThemeArt {
    return this.wardrobe.artOf(this.game.loadout.theme);
  }

  /** Once, before it first draws. */
  attach(game: Game, wardrobe: Wardrobe): void {
    this.game = game;
    this.wardrobe = wardrobe;
    this.bind(game);
  }

  /** The place to fill pools and connect buttons. */
  protected bind(_game: Game): void {}
}
