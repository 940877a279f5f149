import { MENUS_BUNDLE } from '../navigation/bundle-names';
import type { Services } from '../play/services';
import type { Action } from '../runs/summary';

export const PROMPT_SCREEN = {
  id: 'missions.prompt',
  bundle: MENUS_BUNDLE,
  prefab: 'PromptScreen',
  layer: 'menu',
  fadesOut: true,
  // So that the second half of a double tap is no answer.
  lockMs: 400,
} as const;

export interface Question {
  readonly heading: string;
  readonly subject: string;
  /** The large number, with a line under it. */
  readonly figure: string;
  readonly note: string;
  /** The large button, which gives nothing up. */
  readonly main: Action;
  readonly other: Action;
}

/** Asks the player one thing, over the screen that is up. */
export class Prompt {
  question: Question | null = null;

  constructor(private readonly services: Services) {}

  /** An answer that does nothing but show the screen beneath again. */
  get back(): Action {
    const { router, text } = this.services;
    return { label: text('back'), act: () => router.backAsLeft(PROMPT_SCREEN.id) };
  }

  /** Either answer takes the question off the stack, and then says which screen comes next. */
  ask(question: Question): void {
    const { router } = this.services;
    const closing = ({ label, act }: Action): Action => ({
      label,
      act: () => {
        router.close(PROMPT_SCREEN.id);
        act();
      },
    });
    this.question = { ...question, main: closing(question.main), other: closing(question.other) };
    router.open(PROMPT_SCREEN.id);
  }

  /** From the pause screen, does what gives the activity up. It asks first if anything is at stake. */
  giveUp(asking: 'askRestart' | 'askLeave', action: Action): void {
    const { playfield, text } = this.services;
    const stake = playfield.activity?.stake;
    if (!stake) return action.act();
    const main = { label: text('keepPlaying'), act: () => playfield.resume() };
    this.ask({ heading: text('paused'), subject: text(asking), ...stake, main, other: action });
  }
}
