import type { Point } from '../../core/field';
import type { Picture, PictureMark } from '../../platform/drawing';
import type { GroundShape } from '../themes/theme';

/** The loaded pictures of one theme. Each is null if it cannot be had, and the card does without it. */
export interface CardArt {
  readonly ground: GroundShape;
  /** The game's name, in the player's language. */
  readonly logo: Picture | null;
  named(name: string): Picture | null;
  ofMission(mission: string, part: string): Picture | null;
}

export const NO_ART: CardArt = {
  ground: { risePx: 0, heightPx: 0 },
  logo: null,
  named: () => null,
  ofMission: () => null,
};

/** The first of them that can be had. */
export function firstPicture(art: CardArt, names: readonly string[]): Picture | null {
  return names.map((name) => art.named(name)).find(Boolean) ?? null;
}

type Pose = Partial<Pick<PictureMark, 'height' | 'radians' | 'opacity'>>;

/** It keeps its shape unless it is given a height. */
export function pictureMarks(picture: Picture | null, centre: Point, width: number, pose?: Pose): PictureMark[] {
  if (!picture) return [];
  return [{ kind: 'picture', picture, centre, width, height: (width * picture.height) / picture.width, ...pose }];
}

/** Turns a picture that points up so that it points along a direction. */
export function radiansAlong({ x, y }: Point): number {
  return Math.atan2(x, -y);
}
