import type { Tone } from './sortie-wording';

export interface CornerNotice {
  readonly text: string;
  readonly tone: Tone;
  ageSeconds: number;
}

export const NOTICE_SECONDS = 4;
const MOST_NOTICES = 3;

/** The quiet notices in the corner, oldest first. They make no sound and take no touch. */
export class CornerNotices {
  readonly shown: CornerNotice[] = [];

  post(text: string, tone: Tone): void {
    if (this.shown.push({ text, tone, ageSeconds: 0 }) > MOST_NOTICES) this.shown.shift();
  }

  frame(seconds: number): void {
    const { shown } = this;
    if (shown.length === 0) return;
    for (const notice of shown) notice.ageSeconds += seconds;
    if ((shown[0]?.ageSeconds ?? 0) > NOTICE_SECONDS) shown.shift();
  }
}
