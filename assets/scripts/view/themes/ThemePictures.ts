import { _decorator, Component } from 'cc';
import type { Theme } from '../../app/themes/theme';
import { scriptOn } from '../bundles/loaded-bundles';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import { ThemeArt } from './ThemeArt';

const { ccclass, property } = _decorator;

/** Finds a theme's pictures. */
@ccclass('ThemePictures')
export class ThemePictures extends Component {
  @property({ type: [ThemeArt], tooltip: 'Those that are not in a bundle' }) private themes: ThemeArt[] = [];

  private bundles: LoadedBundles = null!;
  private last: ThemeArt | null = null;

  bind(bundles: LoadedBundles): void {
    this.bundles = bundles;
  }

  artOf({ name }: Theme): ThemeArt {
    if (this.last?.theme !== name) this.last = this.find(name);
    return this.last;
  }

  private find(name: string): ThemeArt {
    const loaded = this.bundles.prefabsWith(ThemeArt).map((prefab) => scriptOn(prefab, ThemeArt));
    const art = this.themes.find(({ theme }) => theme === name) ?? loaded.find((other) => other?.theme === name);
    if (!art) throw new Error(`Neither the scene's ThemePictures nor a bundle has a ThemeArt for ${name}.`);
    return art;
  }
}
