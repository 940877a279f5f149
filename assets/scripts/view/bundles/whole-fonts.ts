import { assetManager, BitmapFont, director, Label, SpriteFrame } from 'cc';
import type { Asset } from 'cc';
import type { JoinedSheets } from './joined-sheets';

/**
 * A font of the main package has only the first run's characters. This gives it those of its whole twin, and joins the
 * twins' sheets to the interface's atlas, so that text is still drawn in the same call as the panels behind it.
 */
export class WholeFonts {
  /** Where the first fonts came, on the interface's atlas. */
  private readonly firstFrames: readonly (SpriteFrame | null)[];

  constructor(
    private readonly fonts: readonly BitmapFont[],
    private readonly sheets: JoinedSheets,
  ) {
    this.firstFrames = fonts.map(({ spriteFrame }) => spriteFrame);
  }

  /** For each bundle that comes, since its prefabs can bring further frames of that atlas. */
  takeIn(assets: readonly Asset[]): void {
    const wholes = assets.filter((asset) => asset instanceof BitmapFont);
    if (wholes.length === 0) return;
    const fontSheets = wholes.map(({ spriteFrame }) => spriteFrame).filter((frame) => frame !== null);
    this.sheets.join('interface', this.interfaceFrames(), fontSheets);
    for (const first of this.fonts) {
      const whole = wholes.find(({ name }) => name === first.name);
      if (whole && whole.spriteFrame !== first.spriteFrame) complete(first, whole);
    }
  }

  private interfaceFrames(): SpriteFrame[] {
    const atlases = this.firstFrames.map((frame) => frame && this.sheets.homeOf(frame).texture);
    const frames: SpriteFrame[] = [];
    assetManager.assets.forEach((asset) => {
      if (asset instanceof SpriteFrame && atlases.includes(this.sheets.homeOf(asset).texture)) frames.push(asset);
    });
    return frames;
  }
}

function complete(first: BitmapFont, { spriteFrame, fntConfig }: BitmapFont): void {
  Object.assign(first, { spriteFrame, fntConfig }).onLoaded();
  // One that is off is set anew when it comes on.
  for (const label of director.getScene()?.getComponentsInChildren(Label) ?? [])
    if (label.font === first) label.updateRenderData(label.enabledInHierarchy);
}
