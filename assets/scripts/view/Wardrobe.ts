import { _decorator, Component } from 'cc';
import type { Theme } from '../app/themes/theme';
import { ThemeArt } from './ThemeArt';

const { ccclass, property } = _decorator;

/** Finds a theme's pictures. */
@ccclass('Wardrobe')
export class Wardrobe extends Component {
  @property([ThemeArt]) private themes: ThemeArt[] = [];

  private last: ThemeArt | null = null;

  artOf({ name }: Theme): ThemeArt {
    if (this.last?.theme !== name) this.last = this.find(name);
    return this.last;
  }

  private find(name: string): ThemeArt {
    const art = this.themes.find(({ theme }) => theme === name);
    if (!art) throw new Error(`The scene's Wardrobe has no ThemeArt for ${name}.`);
    return art;
  }
}
