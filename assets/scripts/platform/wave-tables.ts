import { Random } from '../core/random';

/** `noise` jumps from value to value, and hisses. `rumble` glides between them, and is dull. */
export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise' | 'rumble';

/** A wave's levels, from -1 to 1. Looking one up costs less than working it out, above all with no JIT. */
export interface WaveTable {
  readonly levels: Float32Array;
  /** How many of the levels make one cycle, or one value of a noise. */
  readonly perCycle: number;
}

/** A power of two, so that a place wraps round with a mask. */
export const TABLE_SIZE = 4096;
const PER_RUMBLE = 8;
/** The share of a cycle that a jump takes. A sheer one has overtones too high to sample, which come back as whistles. */
const EDGE_SHARE = 0.012;

const tables = new Map<Wave, WaveTable>();

export function tableOf(wave: Wave): WaveTable {
  let table = tables.get(wave);
  if (!table) tables.set(wave, (table = makeTable(wave)));
  return table;
}

function makeTable(wave: Wave): WaveTable {
  const levels = new Float32Array(TABLE_SIZE);
  if (wave !== 'noise' && wave !== 'rumble') {
    for (let place = 0; place < TABLE_SIZE; place++) levels[place] = levelAt(wave, place / TABLE_SIZE);
    return { levels, perCycle: TABLE_SIZE };
  }
  const random = new Random(1);
  const perCycle = wave === 'noise' ? 1 : PER_RUMBLE;
  for (let place = 0, from = 0; place < TABLE_SIZE; place += perCycle) {
    const to = random.between(-1, 1);
    for (let part = 1; part <= perCycle; part++) levels[place + part - 1] = from + ((to - from) * part) / perCycle;
    from = to;
  }
  return { levels, perCycle };
}

function levelAt(wave: Exclude<Wave, 'noise' | 'rumble'>, phase: number): number {
  const triangle = 4 * Math.abs(phase - 0.5) - 1;
  switch (wave) {
    case 'sine':
      return Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return triangle;
    case 'square':
      return Math.max(-1, Math.min(1, triangle / (2 * EDGE_SHARE)));
    case 'sawtooth':
      return 2 * Math.min(phase / (1 - EDGE_SHARE), (1 - phase) / EDGE_SHARE) - 1;
  }
}
