import { rockMarks } from '../../assets/scripts/app/meteors/rock-figure';
import type { MissionPicture } from '../missions/mission-tools';

/** A meteor's picture is this many times as wide as the meteor, whatever its size. */
export const ROCK_FRAME = 1.2;
/** Light enough to take any tint, and dark enough to keep its facets. */
export const ROCK_GREY = '#e4e4e4';

const SIDE_PX = 168;

export const PLAIN_ROCK: MissionPicture = {
  part: 'rock',
  width: SIDE_PX,
  height: SIDE_PX,
  pixel: 2.25,
  draw: (centre) => rockMarks({ size: 'L', radius: SIDE_PX / 2 / ROCK_FRAME, centre, colour: ROCK_GREY }),
};
