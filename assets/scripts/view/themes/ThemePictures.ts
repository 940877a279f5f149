import { _decorator, Component } from 'cc';
import { RESOURCES_BUNDLE } from '../../app/bundles/bundle-names';
import { SPACE_FLEET } from '../../app/themes/space-fleet';
import type { GroundShape, Theme } from '../../app/themes/theme';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import { PictureSet } from './picture-set';
import { ThemeArt } from './ThemeArt';

const { ccclass, property } = _decorator;

/** Finds a theme's pictures: in the scene, then in the theme's bundle, and then among the first theme's. */
@ccclass('ThemePictures')
export class ThemePictures extends Component {
  @property({ type: [ThemeArt], tooltip: 'The pictures that come with the scene' }) private themes: ThemeArt[] = [];

  private bundles: LoadedBundles = null!;
  private readonly sets = new Map<Theme, PictureSet>();

  bind(bundles: LoadedBundles): void {
    this.bundles = bundles;
  }

  of(theme: Theme): PictureSet {
    let set = this.sets.get(theme);
    if (!set) this.sets.set(theme, (set = this.makeSet(theme)));
    return set;
  }

  private makeSet(theme: Theme): PictureSet {
    const [own, first] = [theme, SPACE_FLEET].map(({ name }) => this.themes.find((art) => art.theme === name));
    if (!first) throw new Error(`The scene's ThemePictures has no ThemeArt for ${SPACE_FLEET.name}.`);
    const shapeOf = (art: ThemeArt): GroundShape => ({ risePx: art.groundRisePx, heightPx: art.groundHeightPx });
    const [ownFrames, firstFrames] = [own?.frames, first.frames];
    return new PictureSet(own ? shapeOf(own) : (theme.ground ?? shapeOf(first)), [
      () => ownFrames,
      () => this.bundles.picturesIn(theme.bundle ?? RESOURCES_BUNDLE),
      () => firstFrames,
      () => this.bundles.picturesIn(RESOURCES_BUNDLE),
    ]);
  }
}
