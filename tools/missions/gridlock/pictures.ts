import { CELL_PX, colourOf, FRAME_PX, meteorPart } from '../../../assets/scripts/app/missions/gridlock/grid-look';
import type { Theme } from '../../../assets/scripts/app/themes/theme';
import { DIRECTIONS } from '../../../assets/scripts/core/gridlock/directions';
import { SHARP, solid } from '../../art/finish';
import { topOf } from '../../art/relief';
import type { Relief } from '../../art/relief';
import type { MissionArt, MissionPicture } from '../mission-tools';
import { flame, placed } from '../parts';
import { BAY_PX, openBay, shutBay } from './bay';
import { deckPlate, dockFrame } from './dock';
import { stalledMeteor } from './stalled-meteor';

/** The smallest grids have cells of 156 pixels. */
const METEOR = { width: CELL_PX, height: CELL_PX, detail: 1.8, bloomPx: 3 };
const BAY = { ...BAY_PX, detail: SHARP, bloomPx: 3 };

function gridlockPictures(theme: Theme): MissionPicture[] {
  const { palette } = theme;
  const frame = { width: FRAME_PX.side, height: FRAME_PX.side, detail: SHARP };
  const borderPx = (FRAME_PX.side / 2 - 4) * (theme.pixelPx > 0 ? 1 : SHARP);
  return [
    ...DIRECTIONS.flatMap((direction) => [
      {
        part: meteorPart(direction),
        render: () => solid(theme, METEOR, stalledMeteor(direction, colourOf(direction, palette), 0)),
      },
      {
        part: meteorPart(direction, true),
        render: () => solid(theme, METEOR, stalledMeteor(direction, palette.danger, 0.6)),
      },
    ]),
    { part: 'plate', render: () => solid(theme, { ...METEOR, detail: SHARP }, deckPlate(palette)) },
    {
      part: 'frame',
      borders: [borderPx, borderPx, borderPx, borderPx],
      render: () => solid(theme, frame, dockFrame(palette)),
    },
    { part: 'bay-open', render: () => solid(theme, BAY, openBay(palette)) },
    { part: 'bay-shut', render: () => solid(theme, BAY, shutBay(palette)) },
    { part: 'exhaust', render: () => flame(theme, 96, 240, palette.killSpark) },
  ];
}

function gridlockEmblem({ palette }: Theme): Relief {
  const meteors = DIRECTIONS.map((direction) => {
    const at = { x: 40 * (direction.x + direction.y), y: 40 * (direction.y - direction.x) };
    return placed(stalledMeteor(direction, colourOf(direction, palette), 0), at, 0.7);
  });
  return (x, y) => topOf(...meteors.map((meteor) => meteor(x, y)));
}

export const ART: MissionArt = { pictures: gridlockPictures, emblem: gridlockEmblem };
