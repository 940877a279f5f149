import { IDENTITY } from '../../../assets/scripts/app/identity/identity';
import fc from 'fast-check';
import { inviteCard, resultCard } from '../../../assets/scripts/app/sharing/share-card';
import { CARD_STAGE } from '../../../assets/scripts/app/sharing/shot-picture';
import { PLAIN_OUTFIT, shotScene } from '../../../assets/scripts/app/sharing/shot-scene';
import { translator } from '../../../assets/scripts/app/text/texts';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import { aimDirection } from '../../../assets/scripts/core/shot/aim';
import { traceShot } from '../../../assets/scripts/core/shot/tracer';
import { TUNING } from '../../../assets/scripts/core/tuning';
import { LASER } from '../../../assets/scripts/core/weapons/laser';
import { SCATTER } from '../../../assets/scripts/core/weapons/scatter';
import { namingArt, picturesOn } from '../../support/card-art';
import { L, meteorAt, XL } from '../../support/runs';

const styleOf = (language, shareStyle = 'chat') => ({ text: translator(language), theme: SPACE_FLEET, shareStyle });
const sceneOf = (shot) => shotScene(shot, LASER, PLAIN_OUTFIT, SPACE_FLEET.palette, CARD_STAGE);
const wordsOn = ({ picture }) => picture.marks.filter(({ kind }) => kind === 'text').map(({ text }) => text);

/** A shot toward this touch, through meteors at these distances. */
function shotThrough(touch, tier, meteors) {
  const { x, y } = aimDirection(touch, TUNING);
  const placed = meteors.map(([size, px, off = 0]) => meteorAt(size, 360 + x * px - y * off, 1180 + y * px + x * off));
  return traceShot(placed, { x, y }, tier, TUNING);
}

const TRIPLE = shotThrough({ x: 600, y: 0 }, L, [
  ['S', 400],
  ['M', 500],
  ['L', 900],
]);
const RESULT = {
  mode: 'endless',
  difficulty: 'hard',
  weapon: LASER,
  bossesBeaten: 0,
  score: 123450,
  kills: 80,
  seconds: 61,
  bestShot: TRIPLE,
  scoreToBeat: 0,
  isRecord: false,
};

test("the card is 5:4, and shows this run's score, BEST HIT, difficulty and each kill's points", () => {
  const card = resultCard(RESULT, styleOf('zh'));
  expect(card.picture.width / card.picture.height).toBe(5 / 4);
  expect(new Set(wordsOn(card))).toEqual(
    new Set([
      IDENTITY.name.zh,
      '困难',
      '得分',
      '123,450',
      '最佳一击',
      '3颗',
      '+1,200',
      '+300',
      '+600',
      '你能超过我吗？',
    ]),
  );
  expect(wordsOn(resultCard({ ...RESULT, isRecord: true }, styleOf('en')))).toContain('New record!');
});

test("the card is made of the theme's pictures, back to front, with the run's own barrel and the logo for the name", () => {
  const card = resultCard({ ...RESULT, weapon: SCATTER }, { ...styleOf('zh'), art: namingArt() });
  const things = ['sky', 'ground', 'meteor-s', 'meteor-m', 'meteor-l', 'barrel-scatter', 'turret-dome', 'logo'];
  const drawn = new Set(picturesOn(card).map((name) => name.replace(/-\d$/, '')));
  expect([...drawn].filter((name) => things.includes(name))).toEqual(things);
  expect(wordsOn(card)).not.toContain(IDENTITY.name.zh);
});

test.each([-200, 360, 920])('the sky and the ground reach the sides of the card for a shot toward x = %d', (x) => {
  const bestShot = shotThrough({ x, y: 600 }, L, [['S', 300]]);
  const { marks } = resultCard({ ...RESULT, bestShot }, { ...styleOf('zh'), art: namingArt() }).picture;
  const backdrop = marks.filter(({ picture }) => ['sky', 'ground'].includes(picture?.image));
  expect(backdrop).toHaveLength(2);
  for (const { centre, width, height } of backdrop)
    expect(Math.min(width / 2 - Math.max(centre.x, 1000 - centre.x), centre.y + height / 2 - 800)).toBeGreaterThan(
      -0.01,
    );
});

test('a run with no kill boasts of no shot', () => {
  const card = resultCard({ ...RESULT, score: 0, bestShot: null }, styleOf('en'));
  expect(card.title).toBe(`0 points in ${IDENTITY.name.en}. Your turn!`);
  expect(wordsOn(card).filter((text) => text.startsWith('+'))).toEqual([]);
});

test("Douyin's titles fit its 8 characters, and its captions 14", () => {
  const style = styleOf('zh', 'post');
  for (const { title, caption } of [
    resultCard(RESULT, style),
    resultCard({ ...RESULT, bestShot: null }, style),
    inviteCard(style),
  ]) {
    expect(title.length).toBeLessThanOrEqual(8);
    expect(caption.length).toBeLessThanOrEqual(14);
  }
});

test('any shot is drawn on the card, beside the words, with its meteors in their real order and proportion', () => {
  const touch = fc.record({ x: fc.integer({ min: -200, max: 920 }), y: fc.nat(1280) });
  const meteor = fc.tuple(
    fc.constantFrom('S', 'M', 'L'),
    fc.integer({ min: 60, max: 1200 }),
    fc.integer({ min: -70, max: 70 }),
  );
  const property = fc.property(touch, fc.array(meteor, { minLength: 1, maxLength: 8 }), (at, meteors) => {
    const shot = shotThrough(at, XL, meteors);
    const { targets: strikes, scale } = sceneOf(shot);
    expect(strikes.map(({ strike }) => strike)).toEqual(shot.strikes);
    for (const { centre, radius, strike } of strikes) {
      expect(radius).toBe(strike.radiusPx * scale);
      expect(radius).toBeGreaterThan(5);
      expect(
        Math.min(centre.x - 500, 1000 - centre.x - radius, centre.y - radius, 800 - centre.y),
      ).toBeGreaterThanOrEqual(0);
    }
    const card = resultCard({ ...RESULT, bestShot: shot }, styleOf('en'));
    expect(JSON.stringify(card)).not.toMatch(/null|NaN/);
    const points = card.picture.marks.filter(({ text, align }) => text?.startsWith('+') && align === 'center');
    for (const { at, maxWidth } of points) expect(at.x - maxWidth / 2).toBeGreaterThan(500);
  });
  fc.assert(property, { numRuns: 60 });
});

test('the picture leans the way that the shot went', () => {
  const lean = (x) => {
    const { turrets, targets: strikes } = sceneOf(shotThrough({ x, y: 0 }, L, [['S', 600]]));
    const turret = turrets[0].centre;
    return (strikes[0].centre.x - turret.x) / (turret.y - strikes[0].centre.y);
  };
  expect([124, 360, 596].map(lean)).toEqual([-0.2, 0, 0.2].map((slope) => expect.closeTo(slope)));
});
