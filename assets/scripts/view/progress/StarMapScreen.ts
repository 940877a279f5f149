import { _decorator, Button, Label, ScrollView, Sprite, Vec2 } from 'cc';
import { CAMPAIGN_BUNDLE } from '../../app/navigation/bundle-names';
import type { Layout } from '../../app/navigation/layout';
import { SECTOR_NAMES } from '../../app/text/campaign-texts';
import { SECTORS, sectorOf } from '../../core/campaign/sectors';
import type { Sector } from '../../core/campaign/sectors';
import { STARS_PER_LEVEL } from '../../core/campaign/stars';
import { DIFFICULTIES } from '../../core/difficulty';
import { boxOf, tint } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';
import { MapPage } from './MapPage';
import { RewardStrip } from './RewardStrip';

const { ccclass, property } = _decorator;

/** Previous and next. */
const TURNS = [-1, 1] as const;
/** The screen's frame keeps clear of the notch, so its middle is not the window's, and its sky must be larger. */
const SKY_SPARE = 1.15;

/** The campaign's levels, a sector to a page. */
@ccclass('StarMapScreen')
export class StarMapScreen extends MenuScreen<'campaign' | 'loadout' | 'titleMenu'> {
  @property(Sprite) private sky: Sprite = null!;
  @property(Label) private heading: Label = null!;
  @property(Label) private caption: Label = null!;
  @property(Label) private stars: Label = null!;
  @property(ScrollView) private list: ScrollView = null!;
  @property(MapPage) private page: MapPage = null!;
  @property({ type: [Button], tooltip: 'To the previous sector, and to the next' }) private turnButtons: Button[] = [];
  @property(RewardStrip) private strip: RewardStrip = null!;
  @property({ type: Button, tooltip: 'Each press takes the next difficulty' }) private difficultyButton: Button = null!;
  @property(Label) private difficultyName: Label = null!;
  @property(Button) private backButton: Button = null!;

  /** Below the top of the page. It is null once the list has been scrolled there. */
  private focusPx: number | null = null;

  private get sector(): Sector | undefined {
    return sectorOf(this.game.campaign.mapLevelId);
  }

  protected bind(): void {
    const { campaign, router, titleMenu } = this.game;
    this.page.bind(({ button }, place) =>
      this.onClick(button, () => campaign.choose(this.sector?.levelIds[place] ?? 0)),
    );
    this.onClick(this.page.gateButton, () => campaign.turnMap(1));
    this.onEach(this.turnButtons, TURNS, (by) => campaign.turnMap(by));
    this.onClick(this.strip.button, () => router.open('skins'));
    this.onClick(this.difficultyButton, () => titleMenu.takeNextDifficulty());
    this.onClick(this.backButton, () => router.back());
  }

  protected open(): void {
    const [{ sector, text }, { campaign }] = [this, this.game];
    if (!sector) return;
    const place = SECTORS.indexOf(sector);
    const [name, numbered] = [SECTOR_NAMES[place], text('sectorNumber', { number: place + 1 })];
    const most = STARS_PER_LEVEL * sector.levelIds.length;
    this.heading.string = name ? text(name) : numbered;
    this.caption.string = numbered;
    this.stars.string = text('starsOf', { count: campaign.progress.starsIn(sector.levelIds), most });
    this.sky.spriteFrame = this.art.named('sky');
    this.turnButtons.forEach(({ node }, side) => (node.active = SECTORS[place + (TURNS[side] ?? 0)] !== undefined));
    this.focusPx = this.page.show(
      sector,
      campaign.mapLevelId,
      campaign,
      this.bundles.picturesIn(CAMPAIGN_BUNDLE),
      this,
    );
  }

  draw({ visible }: Layout): void {
    const { loadout, router } = this.game;
    const { palette } = this;
    const widthPx = SKY_SPARE * Math.max(visible.width, visible.height / 2);
    boxOf(this.sky.node).setContentSize(widthPx, 2 * widthPx);
    if (this.focusPx !== null) this.list.scrollToOffset(new Vec2(0, this.focusPx - boxOf(this.list.node).height / 2));
    // The list has its height only once its Widget has been aligned, at the end of the first frame.
    if (router.seconds > 0.05) this.focusPx = null;
    this.page.draw(router.seconds);
    this.strip.draw(loadout, undefined, router.seconds, this);
    this.difficultyName.string = this.text(loadout.difficulty);
    tint(this.difficultyName, [palette.rim, palette.gold][DIFFICULTIES.indexOf(loadout.difficulty)] ?? palette.danger);
  }
}
