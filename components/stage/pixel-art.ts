/** Maps each character of a text grid to a CSS colour. `.` is always transparent. */
export type Palette = Readonly<Record<string, string>>;

/** A picture compiled to one SVG path per colour, with its origin at the top left. */
export interface Art {
  readonly width: number;
  readonly height: number;
  /** A path is filled, unless it has the width of a round `pen` to draw it with. */
  readonly paths: readonly { readonly colour: string; readonly d: string; readonly pen?: number }[];
}

/** Splits a template literal into rows, dropping the indentation and the blank lines round it. */
export function gridRows(grid: string): string[] {
  return grid.trim().split(/\s+/);
}

/** Calls `visit` for each horizontal run of equal values in a row. */
export function eachRun<T>(
  row: ArrayLike<T>,
  visit: (value: T, start: number, length: number) => void,
): void {
  for (let start = 0, end = 1; start < row.length; end++) {
    if (end < row.length && row[end] === row[start]) continue;
    visit(row[start] as T, start, end - start);
    start = end;
  }
}

/** Compiles a text grid. A ragged grid or a character outside the palette is an error. */
export function pixelArt(palette: Palette, grid: string | readonly string[]): Art {
  const rows = typeof grid === 'string' ? gridRows(grid) : grid;
  const width = rows[0]?.length ?? 0;
  const paths = new Map<string, string>();
  rows.forEach((row, y) => {
    if (row.length !== width) throw new Error(`Row ${y} is not ${width} pixels wide: ${row}`);
    eachRun(row, (key, x, length) => {
      if (key === '.') return;
      const colour = palette[key];
      if (!colour) throw new Error(`"${key}" is not in the palette: ${row}`);
      paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${length}v1h-${length}z`);
    });
  });
  return { width, height: rows.length, paths: [...paths].map(([colour, d]) => ({ colour, d })) };
}
