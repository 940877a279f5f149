import { _decorator, Component } from 'cc';
import type { Node, Prefab } from 'cc';
import type { Game } from '../../app/game';
import type { Translate } from '../../app/text/texts';
import type { Palette, Theme } from '../../app/themes/theme';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import type { PictureSet } from '../bundles/picture-set';
import type { ThemePictures } from '../bundles/theme-pictures';
import { Brush } from './brush';
import type { QuadStore } from './PictureBatch';
import { Pool } from './pool';
import type { ComponentClass } from './pool';

const { ccclass } = _decorator;

/** The name of one of the game's parts. */
export type GamePart = Exclude<keyof Game, 'frame'>;

/** What Boot hands to the views. */
export interface ViewContext {
  readonly game: Game;
  readonly pictures: ThemePictures;
  readonly bundles: LoadedBundles;
  readonly quads: QuadStore;
}

/** How the game is worded and drawn just now. A view hands it to its parts. */
export interface ViewStyle {
  readonly text: Translate;
  readonly palette: Palette;
  readonly art: PictureSet;
}

/** A component that draws some of the game. `Needs` names the parts that it uses, and it can reach no others. */
@ccclass('GameView')
export class GameView<Needs extends GamePart = never> extends Component implements ViewStyle {
  protected game: Pick<Game, Needs> = null!;
  private context: ViewContext = null!;

  get text(): Translate {
    return this.context.game.text;
  }

  protected get theme(): Theme {
    return this.context.game.loadout.theme;
  }

  get palette(): Palette {
    return this.theme.palette;
  }

  /** The chosen theme's pictures, with those of the sector that the field is in. */
  get art(): PictureSet {
    return this.context.pictures.of(this.theme, this.context.game.campaign.sceneSector);
  }

  protected get bundles(): LoadedBundles {
    return this.context.bundles;
  }

  /** Once, before it first draws. */
  attach(context: ViewContext): void {
    this.context = context;
    this.game = context.game;
    this.bind();
  }

  /** The place to fill pools and connect buttons. */
  protected bind(): void {}

  protected attachChild(view: GameView): void {
    view.attach(this.context);
  }

  /** For whatever a button does. An error leads to the error screen. */
  protected guarded(action: () => void): void {
    this.context.game.errorGuard.run(action);
  }

  /** For what there are many of. All that it draws has this node's place among the others. */
  protected brushOn(node: Node, blend?: 'paint' | 'light'): Brush {
    return new Brush(node, this.context.quads, blend);
  }

  /** A pool of things in the field, which are made in the chosen theme's pictures. */
  protected poolOf<T extends Component>(prefab: Prefab, parent: Node, type: ComponentClass<T>): Pool<T> {
    return new Pool(prefab, parent, type, (node) => this.art.applyTo(node));
  }
}
