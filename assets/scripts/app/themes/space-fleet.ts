import { FIRST_BUNDLE } from '../navigation/bundle-names';
import type { GroundShape, Palette, Theme } from './theme';

const palette: Palette = {
  skyTop: '#0f2160',
  skyBottom: '#02030a',
  nebula: '#6a48e0',
  star: '#dcebff',
  planet: '#0d3577',
  rim: '#4cc3ff',
  barrel: '#ff8f1f',
  killSpark: '#ffa033',
  chipSpark: '#62f58c',
  boss: '#6f5f9e',
  bossFire: '#ff5a2e',
  shield: '#6fe9ff',
  gold: '#ffd45e',
  danger: '#ff4757',
  text: '#ffffff',
  quietText: '#9db4e0',
  ink: '#0a1433',
  tiers: { S: '#4cc3ff', M: '#ffa033', L: '#ff4d61', XL: '#cf7bff' },
};

export const SPACE_FLEET: Theme & { readonly ground: GroundShape } = {
  name: 'space',
  bundle: FIRST_BUNDLE,
  title: { zh: '星际舰队', en: 'Space Fleet' },
  palette,
  pixelPx: 0,
  ground: { risePx: 100, heightPx: 420 },
};
