// Each sector's sky and ground, in the two themes that ship. Any other theme keeps its own in the campaign.
import { SECTORS } from '../../assets/scripts/core/campaign/sectors';
import { FAR_DETAIL, ruinGround, ruinSky } from './apocalypse';
import type { RuinScene } from './apocalypse';
import type { Artwork } from './canvas';
import { spaceGround, spaceSky } from './space';
import type { SpaceScene } from './space';

const SCENES: readonly { readonly space: Omit<SpaceScene, 'seed'>; readonly ruin: Omit<RuinScene, 'seed'> }[] = [
  {
    space: {
      slope: -0.9,
      sky: ['#241238', '#b8481c', '#8c2a5e', '#ffb45e'],
      planet: ['#7a3a1c', '#c98748', '#ffdcb0', '#ff9d4d'],
      cloudShare: 0.3,
    },
    ruin: {
      shades: ['#12100f', '#1b1713', '#272017', '#382c1a', '#503c1e', '#705024', '#9a6c2a'],
      nearRuins: ['#2a2219', '#51401f'],
      farRuins: ['#463620', '#826028'],
      stone: '#5c4a34',
    },
  },
  {
    space: {
      slope: 0.25,
      sky: ['#06263a', '#0a8f96', '#2a62c8', '#b0fff0'],
      planet: ['#2a7fa8', '#d4ecf7', '#ffffff', '#9ff4ff'],
      cloudShare: 0.5,
    },
    ruin: {
      shades: ['#0a0f18', '#0e1722', '#12212f', '#172f40', '#1f4356', '#2c5d72', '#478598'],
      nearRuins: ['#172431', '#284a5c'],
      farRuins: ['#223c4e', '#3f7488'],
      stone: '#56708a',
    },
  },
  {
    space: {
      slope: 2.1,
      sky: ['#1e0d48', '#7a34d6', '#c22a96', '#ffa8f0'],
      planet: ['#3a1a8c', '#9a48b8', '#ffc8f4', '#e08aff'],
      cloudShare: 0.6,
    },
    ruin: {
      shades: ['#0f0b1a', '#161026', '#201534', '#2e1a45', '#422057', '#5e286a', '#86357e'],
      nearRuins: ['#211733', '#432456'],
      farRuins: ['#37204c', '#6e3074'],
      stone: '#4e3f6b',
    },
  },
  {
    space: {
      slope: -1.7,
      sky: ['#0a2024', '#1a8a4a', '#8a7a14', '#e8ff9a'],
      planet: ['#0c4a44', '#4a8a34', '#e4ffd0', '#8cf59a'],
      cloudShare: 0.7,
    },
    ruin: {
      shades: ['#0a100f', '#0e1815', '#13231a', '#1a3220', '#264726', '#3a612b', '#5c8530'],
      nearRuins: ['#17251c', '#2c4a26'],
      farRuins: ['#253e26', '#4d722e'],
      stone: '#44543f',
    },
  },
];

export const SECTOR_SCENERY: readonly Artwork[] = SECTORS.flatMap(({ bundle }, place) => {
  const scenes = SCENES[place];
  if (!scenes) return [];
  const seed = 100 * (place + 1);
  const [space, ruin] = [
    { ...scenes.space, seed },
    { ...scenes.ruin, seed },
  ];
  return [
    { name: `${bundle}/space-sky`, isBackground: true, render: () => spaceSky(space) },
    { name: `${bundle}/space-ground`, render: () => spaceGround(space) },
    { name: `${bundle}/apocalypse-sky`, isBackground: true, render: () => ruinSky(ruin) },
    { name: `${bundle}/apocalypse-ground`, render: () => ruinGround(ruin, FAR_DETAIL) },
  ];
});
