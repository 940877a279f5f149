/** Every picture can be had, and its image is its name. */
export function namingArt() {
  const size = { width: 100, height: 100 };
  const named = (image) => ({ image, part: { x: 0, y: 0, ...size }, ...size, isTurned: false, offset: { x: 0, y: 0 } });
  return {
    ground: { risePx: 100, heightPx: 420 },
    logo: named('logo'),
    named,
    ofMission: (mission, part) => named(`${mission}/${part}`),
  };
}

export function picturesOn(card): string[] {
  return card.picture.marks.flatMap(({ picture }) => picture?.image ?? []);
}
