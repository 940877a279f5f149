// A page stamps these into Chromium's trace, round each span of work that is to be timed.
export const OPENING = 'bench opens ';
export const CLOSING = 'bench closes ';

export function openingMark(label: string): string {
  return OPENING + label;
}

export function closingMark(label: string): string {
  return CLOSING + label;
}
