import { _decorator, Button, Label, Node, VERSION } from 'cc';
import { TRIAL_CUES } from '../../app/menus/device-check';
import type { Layout } from '../../app/navigation/layout';
import { TIMINGS } from '../../core/tuning';
import type { RectPt } from '../../platform/contracts';
import { boxOf, tint } from '../common/nodes';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** Debug builds only. One screenshot of it is a whole device report. */
@ccclass('DeviceScreen')
export class DeviceScreen extends ScreenView<'deviceCheck' | 'loadout' | 'platform' | 'sharer'> {
  @property(Label) private report: Label = null!;
  @property(Label) private playtest: Label = null!;
  @property(Label) private proof: Label = null!;
  @property(Label) private errors: Label = null!;
  @property(Node) private safeAreaOutline: Node = null!;
  @property(Node) private capsuleOutline: Node = null!;
  @property({ type: [Button], tooltip: 'Light, medium, heavy and long' }) private hapticButtons: Button[] = [];
  @property(Button) private soundButton: Button = null!;
  @property(Button) private storageButton: Button = null!;
  @property(Button) private shareButton: Button = null!;
  @property({ type: Button, tooltip: 'Switches among the sets of tier times' }) private timingButton: Button = null!;
  @property(Label) private timingLabel: Label = null!;
  @property(Button) private doneButton: Button = null!;

  get dimming(): number {
    return 0.94;
  }

  protected bind(): void {
    const { game } = this;
    const check = game.deviceCheck;
    if (!check) return;
    // A click would be heard over the trial.
    const onTrial = (button: Button | undefined, trial: () => void): void => {
      const quietly = (): boolean => {
        trial();
        return false;
      };
      if (button) this.onClick(button, quietly);
    };
    TRIAL_CUES.forEach((cue, place) => onTrial(this.hapticButtons[place], () => game.platform.haptics.play(cue)));
    onTrial(this.soundButton, () => check.trySound());
    onTrial(this.storageButton, () => check.tryStorage());
    onTrial(this.shareButton, () => check.tryShare(game.sharer.card()));
    this.shareButton.node.active = game.sharer.canShare;
    onTrial(this.timingButton, () => game.loadout.nextTiming());
    this.onClick(this.doneButton, () => game.router.back());
  }

  open(): void {
    this.game.deviceCheck?.refresh();
  }

  draw(layout: Layout): void {
    const { palette, text } = this;
    const { deviceCheck: check, loadout } = this.game;
    if (!check) return;
    this.timingLabel.string = text('timing', { times: TIMINGS[loadout.timing].join(' / ') });
    this.report.string = check.reportLines(VERSION).join('\n');
    this.playtest.string = check.playtest.lines(text).join('\n');
    this.proof.string = check.proofLine();
    tint(this.proof, check.proofHolds ? palette.chipSpark : palette.danger);
    this.errors.string = check.errorLines().join('\n');
    outline(this.safeAreaOutline, check.device.safeArea, layout);
    outline(this.capsuleOutline, check.device.capsule, layout);
  }
}

/** Draws the rectangle just where the host says that it is. */
function outline(node: Node, rect: RectPt | undefined, { visible, pxPerPt, topInsetPx, bottomInsetPx }: Layout): void {
  node.active = rect !== undefined && rect.right > rect.left && rect.bottom > rect.top;
  if (!rect || !node.active) return;
  boxOf(node).setContentSize((rect.right - rect.left) * pxPerPt, (rect.bottom - rect.top) * pxPerPt);
  // A screen's origin is the middle of what the insets leave.
  const windowTop = (visible.height + topInsetPx - bottomInsetPx) / 2;
  node.setPosition(
    ((rect.left + rect.right) * pxPerPt - visible.width) / 2,
    windowTop - ((rect.top + rect.bottom) * pxPerPt) / 2,
  );
}
