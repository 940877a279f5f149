import type { ErrorLog } from '../../platform/error-log';
import type { Router } from '../navigation/router';
import type { Playfield } from './playfield';

/** Every frame, touch and button goes through here, so that an error costs the run and never its records. */
export class ErrorGuard {
  constructor(
    private readonly errors: ErrorLog,
    private readonly router: Router,
    private readonly playfield: Playfield,
  ) {}

  run<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      const { errors, router, playfield } = this;
      errors.report('go on', error);
      if (router.screen === 'error') return undefined;
      const { activity } = playfield;
      // Each step may meet the same broken state, and must not cost the next one.
      errors.contain('clear the field', () => playfield.clear());
      errors.contain('keep the record', () => activity?.salvage?.());
      errors.contain('show the error screen', () => router.reset('error'));
      return undefined;
    }
  }
}
