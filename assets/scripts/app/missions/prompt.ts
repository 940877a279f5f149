import { MENUS_BUNDLE } from '../bundles/bundle-names';
import type { Router } from '../navigation/router';
import type { Action } from '../results/summary';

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

  constructor(private readonly router: Router) {}

  ask(question: Question): void {
    this.question = question;
    this.router.open(PROMPT_SCREEN.id);
  }
}
