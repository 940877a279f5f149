export function channelsOf(hex: string): [red: number, green: number, blue: number] {
  const value = parseInt(hex.slice(1), 16);
  return [(value >> 16) & 255, (value >> 8) & 255, value & 255];
}

export function withAlpha(hex: string, alpha: number): string {
  return `rgba(${channelsOf(hex).join(',')},${alpha})`;
}

/** `share` of the way from one #rrggbb colour to another. */
export function blend(from: string, to: string, share: number): string {
  const goal = channelsOf(to);
  const digits = channelsOf(from).map((channel, index) =>
    Math.round(channel + ((goal[index] ?? 0) - channel) * share)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('')}`;
}

/** Toward white above 0, and toward the night's blue below. */
export function lit(hex: string, light: number): string {
  return light >= 0 ? blend(hex, '#ffffff', Math.min(1, light)) : blend(hex, '#0b0826', Math.min(1, -light));
}
