import type { TextKey } from '../text/texts';

export interface Notice {
  readonly key: TextKey;
  ageSeconds: number;
}

/** The short message that is shown above whatever screen is up. */
export class Notices {
  latest: Notice | null = null;

  tell(key: TextKey | undefined): void {
    if (key) this.latest = { key, ageSeconds: 0 };
  }

  frame(seconds: number): void {
    if (this.latest) this.latest.ageSeconds += seconds;
  }
}
