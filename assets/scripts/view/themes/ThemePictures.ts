import { _decorator, Component } from 'cc';
import { RESOURCES_BUNDLE } from '../../app/bundles/bundle-names';
import { SPACE_FLEET } from '../../app/themes/space-fleet';
import type { GroundShape, Theme } from '../../app/themes/theme';
import type { Sector } from '../../core/campaign/sectors';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import { PictureSet } from './picture-set';
import type { PictureSource } from './picture-set';
import { ThemeArt } from './ThemeArt';

const { ccclass, property } = _decorator;

/** Finds a theme's pictures: in the scene, then in the theme's bundle, and then among the first theme's. */
@ccclass('ThemePictures')
export class ThemePictures extends Component {
  @property({ type: [ThemeArt], tooltip: 'The pictures that come with the scene' }) private themes: ThemeArt[] = [];

  private bundles: LoadedBundles = null!;
  private readonly sets = new Map<Theme, Map<Sector | undefined, PictureSet>>();

  bind(bundles: LoadedBundles): void {
    this.bundles = bundles;
  }

  /** A sector's bundle has its sky, its ground and its boss, as THEME-NAME. */
  of(theme: Theme, sector?: Sector): PictureSet {
    let sets = this.sets.get(theme);
    if (!sets) this.sets.set(theme, (sets = new Map<Sector | undefined, PictureSet>()));
    let set = sets.get(sector);
    if (!set) sets.set(sector, (set = this.makeSet(theme, sector)));
    return set;
  }

  private makeSet(theme: Theme, sector: Sector | undefined): PictureSet {
    const [own, first] = [theme, SPACE_FLEET].map(({ name }) => this.themes.find((art) => art.theme === name));
    if (!first) throw new Error(`The scene's ThemePictures has no ThemeArt for ${SPACE_FLEET.name}.`);
    const shapeOf = (art: ThemeArt): GroundShape => ({ risePx: art.groundRisePx, heightPx: art.groundHeightPx });
    const [ownFrames, firstFrames] = [own?.frames, first.frames];
    const inSector =
      ({ name: prefix }: Theme): PictureSource =>
      (name) =>
        sector && this.bundles.picturesIn(sector.bundle)?.get(`${prefix}-${name}`);
    return new PictureSet(own ? shapeOf(own) : (theme.ground ?? shapeOf(first)), [
      inSector(theme),
      (name) => ownFrames?.get(name),
      (name) => this.bundles.picturesIn(theme.bundle ?? RESOURCES_BUNDLE)?.get(name),
      (name) => firstFrames.get(name),
      (name) => this.bundles.picturesIn(RESOURCES_BUNDLE)?.get(name),
      inSector(SPACE_FLEET),
    ]);
  }
}
