import { suggestedPilot } from '../../../core/wingmen/career';
import { WINGMEN_TUNING } from '../../../core/wingmen/wingmen-tuning';
import type { Services } from '../../play/services';
import type { Action } from '../../runs/summary';
import { formatNumber } from '../../text/format';
import type { Prompt } from '../prompt';
import type { MissionWords } from '../side-mission';
import type { DispatchForm } from './dispatch-form';
import { isSortie } from './sortie-store';
import type { SortieStore } from './sortie-store';
import type { Squadron } from './squadron';
import { BATTLE_SCREEN, LIST_SCREEN } from './wingmen-screens';
import type { WINGMEN_TEXTS } from './wingmen-texts';

interface WingmenParts {
  readonly words: MissionWords<typeof WINGMEN_TEXTS>;
  readonly sortieStore: SortieStore;
  readonly squadron: Squadron;
  readonly form: DispatchForm;
  readonly prompt: Prompt;
}

/** Says why no pilot can be sent, and offers the way on. */
export class Shortages {
  constructor(
    private readonly services: Services,
    private readonly wingmen: WingmenParts,
  ) {}

  /** The way on is a pilot that the fuel allows, or else a run that earns more. */
  ofFuel(fuel: number): void {
    const { words, form, prompt } = this.wingmen;
    const { pilot } = form.orders;
    const cheaper = suggestedPilot(pilot.suits, fuel);
    const { pointsPerFuel } = WINGMEN_TUNING;
    const points = (pilot.fuel - fuel) * pointsPerFuel - (this.services.saveFile.data.lifetimePoints % pointsPerFuel);
    const sendCheaper = (): void => {
      form.choose({ pilot: cheaper });
      prompt.back.act();
    };
    const swap = { label: words('sendCheaper', { pilot: words(cheaper.name) }), act: sendCheaper };
    prompt.ask({
      heading: words('name'),
      subject: words('fuelShort', { pilot: words(pilot.name), cost: pilot.fuel }),
      figure: formatNumber(fuel),
      note: this.withCard(words('fuelNote', { points }), form.rival !== undefined),
      main: cheaper.fuel <= fuel ? swap : this.earning,
      other: prompt.back,
    });
  }

  /** The way on is the bay that is nearest to being free. */
  ofBays(hasCard: boolean, openBay: (bay: number) => void): void {
    const { words, sortieStore, squadron, prompt } = this.wingmen;
    const { bays } = sortieStore.log;
    const held = bays.findIndex((sortie) => isSortie(sortie) && sortie.stage === 'held');
    const asking = squadron.wings.findIndex((wing) => wing?.battle.isAsking);
    const [bay = 0] = [held, asking, bays.findIndex(isSortie)].filter((place) => place >= 0);
    const open = (): void => {
      prompt.back.act();
      openBay(bay);
    };
    prompt.ask({
      heading: words('name'),
      subject: words('bayShort'),
      figure: formatNumber(bays.length),
      note: this.withCard(
        words(held >= 0 ? 'bayHeld' : asking >= 0 ? 'bayAsking' : 'bayFlying', { bay: bay + 1 }),
        hasCard,
      ),
      main: { label: words('toBay', { bay: bay + 1 }), act: open },
      other: prompt.back,
    });
  }

  /** A new run would end a game that waits beneath. */
  private get earning(): Action {
    const { words } = this.wingmen;
    const { playfield, router, startRun } = this.services;
    const earn = (): void => {
      router.reset();
      startRun();
    };
    const toGame = (): void => {
      router.close(LIST_SCREEN);
      router.backAsLeft(BATTLE_SCREEN);
    };
    return playfield.isUnderWay ? { label: words('toGame'), act: toGame } : { label: words('earn'), act: earn };
  }

  private withCard(note: string, hasCard: boolean): string {
    return hasCard ? `${note}\n${this.wingmen.words('cardWaits')}` : note;
  }
}
