// The campaign's seven kinds. Each that can be hurt has the colour of the tier that kills it.
import { ABSORBER } from '../../core/meteors/absorber';
import { ARMOURED } from '../../core/meteors/armoured';
import { COMET } from '../../core/meteors/comet';
import { POD } from '../../core/meteors/pod';
import { PRISM } from '../../core/meteors/prism';
import { SPLITTER } from '../../core/meteors/splitter';
import { VOLATILE } from '../../core/meteors/volatile';
import * as sounds from './kind-sounds';
import type { MeteorLook } from './meteor-look';
import { rockLook } from './rock-looks';

export const KIND_LOOKS: readonly MeteorLook[] = [
  {
    ...rockLook(VOLATILE.id, 'S'),
    gait: { hz: 2.2, throb: [0.1, 0.1] },
    trailLengths: 0.7,
    arrivalSound: sounds.FUSE,
  },
  {
    ...rockLook(SPLITTER.id, 'M'),
    armour: 'none',
    gait: { hz: 1.1, swayDegrees: 10, throb: [0.12, -0.06] },
    arrivalSound: sounds.CREAK,
  },
  {
    ...rockLook(COMET.id, 'S'),
    gait: { hz: 7, throb: [0, 0.08], pointsAhead: true },
    trailLengths: 2.4,
    hasLane: true,
    arrivalSound: sounds.WHISTLE,
    killSound: sounds.ICE,
  },
  {
    ...rockLook(ARMOURED.id, 'L'),
    gait: { hz: 0 },
    trailLengths: 0.6,
    arrivalSound: sounds.DRONE,
    killSound: sounds.WRECK,
    strikeSounds: { shrug: sounds.CLANG },
  },
  {
    ...rockLook(PRISM.id, 'S'),
    colour: ({ shield }) => shield,
    gait: { hz: 0.6, throb: [-0.14, 0] },
    trailLengths: 0,
    arrivalSound: sounds.GLINT,
    strikeSounds: { bend: sounds.BEND },
  },
  {
    ...rockLook(ABSORBER.id, 'M'),
    armour: 'none',
    gait: { hz: 0.8, throb: [0.04, 0.04], spinDegreesPerSecond: 150 },
    trailLengths: 0.6,
    arrivalSound: sounds.HUM,
    killSound: sounds.POP,
    strikeSounds: { heal: sounds.HEAL },
  },
  {
    ...rockLook(POD.id, 'S'),
    colour: ({ chipSpark }) => chipSpark,
    gait: { hz: 0.55, swayDegrees: 13, swingPx: 4 },
    trailLengths: 0,
    arrivalSound: sounds.BEACON,
    killSound: sounds.POD_LOST,
  },
];
