const PASSES = 3;

/** Blurs a grid of values, about as a Gaussian that reaches `radius` cells does. Beyond the grid all is 0. */
export function blurred(values: Float32Array, columns: number, radius: number): Float32Array {
  const reach = Math.max(1, Math.round(radius / 2));
  const rows = values.length / columns;
  let grid = values;
  for (let pass = 0; pass < PASSES; pass++) grid = meansTurned(meansTurned(grid, columns, reach), rows, reach);
  return grid;
}

/** The running mean along each row, with rows and columns swapped. */
function meansTurned(grid: Float32Array, columns: number, reach: number): Float32Array {
  const rows = grid.length / columns;
  const turned = new Float32Array(grid.length);
  for (let row = 0; row < rows; row++) {
    const line = grid.subarray(row * columns, (row + 1) * columns);
    for (let column = -reach, sum = 0; column < columns; column++) {
      if (column + reach < columns) sum += line[column + reach] ?? 0;
      if (column > reach) sum -= line[column - reach - 1] ?? 0;
      if (column >= 0) turned[column * rows + row] = sum / (2 * reach + 1);
    }
  }
  return turned;
}
