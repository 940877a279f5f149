import { _decorator, Button, Label, UIOpacity } from 'cc';
import { FOLLOWS } from '../../../app/missions/wingmen/sortie';
import { WINGMEN } from '../../../app/missions/wingmen/wingmen';
import { DIFFICULTIES } from '../../../core/difficulty';
import { suggestedPilot, suggestsDrill } from '../../../core/wingmen/career';
import { PILOTS, WINGMEN_TUNING } from '../../../core/wingmen/wingmen-tuning';
import { Chooser } from '../../common/Chooser';
import { tint, toByte } from '../../common/nodes';
import { MenuScreen } from '../../navigation/MenuScreen';
import { SECTOR_COLOURS } from './SortieRowView';

const { ccclass, property } = _decorator;

const FOLLOW_NOTES = { silent: 'silentNote', observe: 'observeNote', live: 'liveNote' } as const;

/** The orders for a sortie. */
@ccclass('DispatchScreen')
export class DispatchScreen extends MenuScreen<'missions'> {
  @property(Chooser) private pilot: Chooser = null!;
  @property(Label) private pilotNote: Label = null!;
  @property(Chooser) private mission: Chooser = null!;
  @property(Label) private missionNote: Label = null!;
  @property(Chooser) private follow: Chooser = null!;
  @property(Label) private followNote: Label = null!;
  @property({ type: Chooser, tooltip: 'Blue and purple' }) private sector: Chooser = null!;
  @property(Label) private sectorNote: Label = null!;
  @property(Button) private confirmButton: Button = null!;
  @property(UIOpacity) private confirmOpacity: UIOpacity = null!;
  @property(Label) private confirmLabel: Label = null!;
  @property(Button) private backButton: Button = null!;

  protected bind(): void {
    const { missions } = this.game;
    const wingmen = missions.of(WINGMEN);
    const { form } = wingmen;
    this.onEach(this.pilot.buttons, PILOTS, (pilot) => form.choose({ pilot }));
    this.onEach(this.mission.buttons, DIFFICULTIES, (difficulty) => form.choose({ difficulty }));
    this.onEach(this.follow.buttons, FOLLOWS, (follow) => form.choose({ follow }));
    this.onEach(this.sector.buttons, [false, true], (isDrill) => form.choose({ isDrill }));
    this.onClick(this.confirmButton, () => wingmen.confirm());
    this.onClick(this.backButton, () => wingmen.navigation.showList());
  }

  draw(): void {
    const { palette } = this;
    const { missions } = this.game;
    const { form, fuel, words } = missions.of(WINGMEN);
    const { pilot, difficulty, follow, isDrill } = form.orders;
    const suggested = words(suggestedPilot(difficulty, fuel).name);
    const sector = words(suggestsDrill(pilot, difficulty) ? 'purple' : 'blue');
    this.pilot.show(PILOTS.indexOf(pilot), palette);
    this.pilotNote.string = words('pilotNote', { cost: pilot.fuel, fuel, pilot: suggested });
    tint(this.pilotNote, form.canPay ? palette.quietText : palette.gold);
    this.mission.show(DIFFICULTIES.indexOf(difficulty), palette);
    this.missionNote.string = form.rival
      ? words('rivalNote', { points: form.rival.score })
      : words('missionNote', { points: WINGMEN_TUNING.pointsPerExperience[difficulty] });
    this.follow.show(FOLLOWS.indexOf(follow), palette);
    this.followNote.string = words(FOLLOW_NOTES[follow]);
    this.sector.show(isDrill ? 1 : 0, palette);
    tint(this.sector.mark, SECTOR_COLOURS[isDrill ? 'purple' : 'blue']);
    this.sectorNote.string = words(isDrill ? 'purpleNote' : 'blueNote', { sector });
    this.confirmLabel.string = words(form.canPay ? 'confirm' : 'noFuel');
    this.confirmOpacity.opacity = toByte(form.canPay ? 1 : 0.6);
  }
}
