import type { ErrorLog } from '../../platform/error-log';
import type { Playfield } from '../field/playfield';
import type { Router } from '../navigation/router';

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
      errors.note('go on', error);
      if (router.screen === 'error') return undefined;
      const { activity } = playfield;
      playfield.clear();
      errors.succeeds('keep the record', () => activity?.salvage?.());
      router.reset('error');
      return undefined;
    }
  }
}
