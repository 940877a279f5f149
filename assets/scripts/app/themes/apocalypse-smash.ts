import { ruinMarks } from './ruins-figure';
import { SPACE_FLEET } from './space-fleet';
import type { Palette, Theme } from './theme';

const palette: Palette = {
  ...SPACE_FLEET.palette,
  skyTop: '#33333b',
  skyBottom: '#0b0b0e',
  nebula: '#b04a26',
  star: '#ff9d5c',
  planet: '#43454e',
  rim: '#ffc23d',
  boss: '#6f8a5c',
  bossFire: '#ff3d5a',
  // Each size keeps to one family: cold, yellow or red.
  meteors: {
    S: ['#45d4ff', '#4dff9a', '#6f9bff', '#3dfff0'],
    M: ['#ffd93d', '#ffa033', '#fff07a'],
    L: ['#ff4d61', '#ff5cd1', '#ff6a8a'],
  },
};

export const APOCALYPSE_SMASH: Theme = {
  name: 'apocalypse',
  bundle: 'apocalypse',
  title: { zh: '末日打砖', en: 'Apocalypse Smash' },
  palette,
  pixelPx: 4,
  ground: { risePx: 280, heightPx: 630 },
  cardGround: (width, height) => ruinMarks({ width, groundY: height - 92, bottomY: height, pixelPx: 6 }, palette),
};
