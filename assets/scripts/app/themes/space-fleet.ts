import { lit, withAlpha } from '../drawing/colour';
import type { Palette, Theme } from './theme';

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
  boss: '#6b4fa8',
  bossFire: '#ff5a2e',
  shield: '#6fe9ff',
  gold: '#ffd45e',
  danger: '#ff4757',
  text: '#ffffff',
  quietText: '#9db4e0',
  ink: '#0a1433',
  meteors: { S: ['#3fa4ff'], M: ['#ff9426'], L: ['#f53b4f'] },
  tiers: { S: '#4cc3ff', M: '#ffa033', L: '#ff4d61', XL: '#cf7bff' },
};

export const SPACE_FLEET: Theme = {
  name: 'space',
  title: { zh: '星际舰队', en: 'Space Fleet' },
  palette,
  pixelPx: 0,
  cardGround(width, height) {
    const ground = 1790;
    const centre = { x: 0.76 * width, y: height - 90 + ground };
    const radius = ground + 90;
    const stops = [
      [(ground - 130) / radius, palette.skyBottom],
      [(ground - 22) / radius, palette.planet],
      [(ground - 3) / radius, palette.rim],
      [ground / radius, lit(palette.rim, 0.8)],
      [(ground + 5) / radius, withAlpha(palette.rim, 0.5)],
      [(ground + 32) / radius, withAlpha(palette.rim, 0.14)],
      [1, withAlpha(palette.rim, 0)],
    ] as const;
    return [{ kind: 'disc', centre, radius, paint: { centre, radius, stops } }];
  },
};
