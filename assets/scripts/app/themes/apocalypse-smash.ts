import { SPACE_FLEET } from './space-fleet';
import type { Theme } from './theme';

export const APOCALYPSE_SMASH: Theme = {
  name: 'apocalypse',
  bundle: 'apocalypse',
  title: { zh: '末日打砖', en: 'Apocalypse Smash' },
  palette: {
    ...SPACE_FLEET.palette,
    skyTop: '#33333b',
    skyBottom: '#0b0b0e',
    nebula: '#b04a26',
    star: '#ff9d5c',
    planet: '#4b4a58',
    rim: '#ffc23d',
    boss: '#6f8a5c',
    bossFire: '#ff3d5a',
  },
  pixelPx: 4,
  ground: { risePx: 280, heightPx: 632 },
};
