import { _decorator, AudioSource, BitmapFont, Component, director, Sprite } from 'cc';
import { BYTEDANCE, DEBUG, PREVIEW, WECHAT } from 'cc/env';
import { Game } from '../app/game';
import { clearanceOf } from '../app/play/clearance';
import type { Platform } from '../platform/contracts';
import { douyinScope } from '../platform/douyin/douyin-host';
import { createDouyinPlatform } from '../platform/douyin/douyin-platform';
import { ErrorLog } from '../platform/error-log';
import { isMarkedForDebug } from '../platform/minigame/minigame-mark';
import { webHost } from '../platform/web/web-host';
import { createWebPlatform } from '../platform/web/web-platform';
import { createWechatPlatform, isInHighPerformanceMode, wechatHost } from '../platform/wechat/wechat-platform';
import { LoadedBundles } from './bundles/loaded-bundles';
import { isPictureLost } from './bundles/lost-picture';
import './bundles/picture-decoding';
import { SoundFiles } from './bundles/sound-files';
import { ThemePictures } from './bundles/theme-pictures';
import { WholeFonts } from './bundles/whole-fonts';
import type { ViewContext } from './common/GameView';
import { QuadStore } from './common/PictureBatch';
import { spawn } from './common/pool';
import { ScreenStack } from './navigation/ScreenStack';
import { Stage } from './navigation/Stage';
import { World } from './play/World';
import { loadedCardArt } from './sharing/loaded-card-art';

const { ccclass, property } = _decorator;

/** By the build's flags, not by looking for globals: Douyin can have a `wx` too. */
function choosePlatform(errors: ErrorLog): Platform {
  if (BYTEDANCE) return createDouyinPlatform(douyinScope(), errors);
  if (WECHAT) return createWechatPlatform(wechatHost(), isInHighPerformanceMode(), errors);
  return createWebPlatform(webHost(), errors);
}

function randomSeed(): number {
  return Math.floor(Math.random() * 0x100000000);
}

/** Wires the game to its platform and its views, and drives them in a fixed order each frame. */
@ccclass('Boot')
export class Boot extends Component {
  @property(Stage) private stage: Stage = null!;
  @property({ type: Sprite, tooltip: 'The world is put just over it' }) private sky: Sprite = null!;
  @property(ScreenStack) private screens: ScreenStack = null!;
  @property({ type: [BitmapFont], tooltip: 'The fonts that a bundle completes' }) private fonts: BitmapFont[] = [];

  private game: Game = null!;
  private context: ViewContext = null!;
  private wholeFonts: WholeFonts = null!;
  private world: World | null = null;
  private knownAssets: LoadedBundles['assets'] = [];
  private readonly errors = new ErrorLog();

  // The engine would only log what these two throw, and the host's error report would stay empty.
  protected start(): void {
    this.errors.contain('start', () => this.wire());
  }

  protected update(frameSeconds: number): void {
    if (this.game) this.errors.contain('draw a frame', () => this.frame(frameSeconds));
  }

  private wire(): void {
    const [platform, bundles] = [choosePlatform(this.errors), new LoadedBundles(() => this.game.loadout.theme)];
    const speaker = new SoundFiles(this.node.addComponent(AudioSource), bundles, platform.speaker);
    const isDebug = DEBUG || ((WECHAT || BYTEDANCE) && isMarkedForDebug());
    this.game = new Game({ ...platform, speaker }, randomSeed, isDebug, bundles, isDebug || PREVIEW);
    this.stage.bind(platform);
    const [pictures, quads] = [new ThemePictures(bundles), new QuadStore()];
    const context = (this.context = { game: this.game, pictures, bundles, quads });
    this.wholeFonts = new WholeFonts(this.fonts, pictures.sheets);
    this.screens.attach(context);
    const { logo } = this.screens.launchScreen;
    this.game.sharer.artOf = (theme) => loadedCardArt(theme, context, logo);
  }

  private frame(frameSeconds: number): void {
    const { game } = this;
    game.deviceCheck?.countFrame(frameSeconds, director.root?.device.numDrawCalls ?? 0, game.router.screen === 'play');
    // What cannot be seen cannot be played, and its buttons cannot be pressed.
    const isSeen = (this.screens.node.active = !isPictureLost());
    game.errorGuard.run(() => {
      if (!isSeen || this.stage.layout.isSideways) game.playfield.pause();
      this.stage.refit(frameSeconds);
      if (this.knownAssets !== this.context.bundles.assets) this.takeInBundles();
      game.frame(frameSeconds);
      // Under a wait, the world stays as it was.
      if (!game.loading.wait) this.drawWorld();
    });
    // Apart, so that the way back to the title shows even while the field keeps failing.
    if (isSeen) game.errorGuard.run(() => this.screens.draw(this.stage.layout));
    if (!game.loading.wait) this.stage.makeRoom(this.screens.hasLegalStrip, clearanceOf(game.playfield), frameSeconds);
  }

  /** In a frame, and not as each one comes, since what a hidden game sends to the GPU may be lost. */
  private takeInBundles(): void {
    const { bundles, pictures, quads } = this.context;
    // Under a wait they are not drawn anew, and their textures may be about to change.
    quads.clear();
    this.knownAssets = bundles.assets;
    pictures.joinSheets();
    this.wholeFonts.takeIn(bundles.assets);
  }

  private drawWorld(): void {
    const { game, pictures, quads } = this.context;
    quads.clear();
    this.sky.spriteFrame = pictures.of(game.loadout.theme, game.campaign.sceneSector).named('sky');
    (this.world ?? this.makeWorld()).draw();
  }

  private makeWorld(): World {
    const [prefab] = this.context.bundles.prefabsWith(World);
    if (!prefab) throw new Error('The first bundle needs a prefab with a World on its root.');
    const world = (this.world = spawn(prefab, this.node, World));
    world.node.setSiblingIndex(this.sky.node.getSiblingIndex() + 1);
    this.stage.hold(world.field.node);
    this.screens.boards = world.boards;
    world.node.active = true;
    world.attach(this.context);
    return world;
  }
}
