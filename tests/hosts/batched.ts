// Reads what the field's batches hold, since no node shows it.
import { bootIn } from './sight';
import type { Box } from './sight';

const FLOATS_PER_VERTEX = 9;

interface Batched {
  /** The name of the batch's node. */
  layer: string;
  picture: string | undefined;
  box: Box;
}

/** One for each quad. A sliced picture has several. */
function batchedIn(cc): Batched[] {
  const boot = bootIn(cc);
  const visible = cc.view.getVisibleSize();
  const { bundles, quads } = boot.context;
  const frames = ['space', 'space-extra', boot.game.loadout.theme.bundle].flatMap((name) => [
    ...(bundles.picturesIn(name)?.values() ?? []),
  ]);
  const isBetween = (value, a, b) => value > Math.min(a, b) && value < Math.max(a, b);
  const nameAt = (texture, u, v) =>
    frames.find(({ texture: own, uv }) => own === texture && isBetween(u, uv[0], uv[6]) && isBetween(v, uv[1], uv[7]))
      ?.name;

  const batches = boot.node.getComponentsInChildren('PictureBatch').filter(({ turn }) => turn === quads.turn);
  return batches.flatMap(({ node, stretches }) =>
    stretches.flatMap(({ vertices, texture, first, end }) =>
      Array.from({ length: end - first }, (_, place) => {
        const at = (4 * FLOATS_PER_VERTEX * (first + place)) % vertices.length;
        const [xs, ys, , us, vs] = [0, 1, 2, 3, 4].map((part) =>
          [0, 1, 2, 3].map((corner) => vertices[at + FLOATS_PER_VERTEX * corner + part]),
        );
        const [left, right] = [Math.min(...xs), Math.max(...xs)].map((x) => x / visible.width);
        const [top, bottom] = [Math.max(...ys), Math.min(...ys)].map((y) => 1 - y / visible.height);
        const picture = nameAt(texture, (us[0] + us[3]) / 2, (vs[0] + vs[3]) / 2);
        return { layer: node.name, picture, box: { left, top, right, bottom } };
      }),
    ),
  );
}

/** The boxes of the pictures whose names match, in one layer. */
export function drawnIn({ scope }, layer: string, picture: RegExp) {
  return batchedIn(scope.cc)
    .filter((quad) => quad.layer === layer && picture.test(quad.picture))
    .map(({ box }) => box);
}
