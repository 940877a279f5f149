import { _decorator, Button, Label, Node, Sprite } from 'cc';
import type { Layout } from '../../app/layout/layout';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { modeLookOf } from '../../app/modes/all-looks';
import { formatNumber } from '../../app/text/format';
import { DIFFICULTIES } from '../../core/difficulty';
import { ENDLESS } from '../../core/modes/endless';
import { TUNING } from '../../core/tuning';
import { Chooser } from '../common/Chooser';
import { Invitation } from '../common/Invitation';
import { tint } from '../common/nodes';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** It has no start button: any touch that misses its controls starts a run. */
@ccclass('TitleScreen')
export class TitleScreen extends ScreenView<
  'inbox' | 'loadout' | 'missions' | 'platform' | 'runStarter' | 'titleMenu'
> {
  @property({ type: Node, tooltip: 'Keeps its place over the field, and so clear of the turret' })
  private menu: Node = null!;
  @property(Node) private logoChinese: Node = null!;
  @property(Node) private logoEnglish: Node = null!;
  @property({ type: Node, tooltip: 'Over the name in Endless' }) private emblem: Node = null!;
  @property({ type: Sprite, tooltip: 'Over the name in a mode that has bosses' }) private bossEmblem: Sprite = null!;
  @property(Label) private rule: Label = null!;
  @property(Button) private modeButton: Button = null!;
  @property({ type: Label, tooltip: 'Names the next mode' }) private modeLabel: Label = null!;
  @property(Sprite) private modeIcon: Sprite = null!;
  @property(Button) private armouryButton: Button = null!;
  @property(Sprite) private armouryIcon: Sprite = null!;
  @property(Invitation) private invitation: Invitation = null!;
  @property({ type: Chooser, tooltip: 'Easy, Normal and Hard' }) private difficulty: Chooser = null!;
  @property(Label) private bestScore: Label = null!;
  @property(Label) private bestHit: Label = null!;
  @property(Label) private bestHitPoints: Label = null!;
  @property(Button) private recordsButton: Button = null!;
  @property(Button) private dailyButton: Button = null!;
  @property({ type: Node, tooltip: "Shown until today's sky has been played" }) private dailyDot: Node = null!;
  @property({ type: Button, tooltip: 'Shown once a challenge has come' }) private challengeButton: Button = null!;
  @property(Button) private missionsButton: Button = null!;
  @property({ type: Node, tooltip: 'Shown while a side mission waits for the player' }) private missionsDot: Node =
    null!;
  @property(Button) private settingsButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown where the host has a sidebar' }) private sidebarButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown when an update is ready' }) private updateButton: Button = null!;
  @property({ type: [Node], tooltip: 'The healthy-gaming notice and the age badge. They take no touches.' })
  private advisories: Node[] = [];

  protected bind(): void {
    const { game } = this;
    this.logoChinese.active = game.platform.language === 'zh';
    this.logoEnglish.active = !this.logoChinese.active;
    this.onClick(this.settingsButton, () => game.router.open('settings'));
    this.onClick(this.modeButton, () => (game.loadout.mode = game.titleMenu.nextMode));
    this.onClick(this.armouryButton, () => game.titleMenu.openArmoury());
    this.onClick(this.recordsButton, () => game.titleMenu.openRecords());
    this.onClick(this.dailyButton, () => game.runStarter.brief('daily'));
    this.onClick(this.challengeButton, () => game.runStarter.briefNextChallenge());
    this.onClick(this.sidebarButton, () => game.router.open('sidebar'));
    this.onClick(this.updateButton, () => game.titleMenu.applyUpdate());
    for (const node of this.advisories) node.active = game.platform.profile.showsAdvisories;
    this.onClick(this.missionsButton, () => game.missions.openList());
    this.onEach(this.difficulty.buttons, DIFFICULTIES, (difficulty) => game.loadout.setDifficulty(difficulty));
  }

  draw({ fieldRisePx }: Layout): void {
    this.menu.setPosition(0, fieldRisePx);
    const { palette } = this;
    const { loadout, titleMenu, router, platform } = this.game;
    const { record } = titleMenu;
    this.sidebarButton.node.active = platform.sidebar?.isAvailable ?? false;
    this.updateButton.node.active = platform.updates?.isReady ?? false;
    this.drawLoadout();
    this.invitation.draw(router.seconds);
    this.drawDots();

    this.difficulty.show(DIFFICULTIES.indexOf(loadout.difficulty), palette);
    this.bestScore.string = formatNumber(record.score);
    this.bestHit.string = `×${record.bestHit.kills}`;
    this.bestHitPoints.string = `+${formatNumber(record.bestHit.points)}`;
  }

  private drawDots(): void {
    const { titleMenu, inbox, missions } = this.game;
    this.missionsDot.active = missions.needsPlayer;
    this.dailyDot.active = titleMenu.isDailyDue;
    this.challengeButton.node.active = inbox.next !== null;
  }

  private drawLoadout(): void {
    const { text, palette, art } = this;
    const { loadout, titleMenu } = this.game;
    const [{ mode, rule, title }, next] = [modeLookOf(loadout.mode), modeLookOf(titleMenu.nextMode)];
    const [boss, nextIcon] = [mode.bosses[0], meteorLookOf(next.mode.bosses[0] ?? 'M')];
    this.emblem.active = boss === undefined;
    this.bossEmblem.node.active = boss !== undefined;
    if (boss !== undefined) this.bossEmblem.spriteFrame = art.bodyOf(boss);
    this.rule.string = text(rule, { seconds: TUNING.boss.everyMs / 1000, ...mode.numbers });
    const { prompt } = this.invitation;
    const isUsual = mode === ENDLESS;
    prompt.string = isUsual ? text('start') : text('startMode', { mode: text(title) });
    tint(prompt, isUsual ? palette.gold : palette.killSpark);
    this.modeLabel.string = text(next.title);
    this.modeIcon.spriteFrame = art.named(nextIcon.picture);
    this.armouryIcon.spriteFrame = art.barrelOf(loadout.weapon);
  }
}
