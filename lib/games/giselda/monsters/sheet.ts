/** Rows of ASCII, all of one length. */
export type Figure = readonly string[];

const DIVIDER = ';';
const REFLECTIONS = ['/\\', '()', '[]', '{}', '<>', 'JL', 'E3', 'db', 'qp'];

/** Cuts a template of figures, drawn side by side between semicolons, into those figures. */
export function sheet({ raw }: TemplateStringsArray): Figure[] {
  const rows = raw
    .join('')
    .split('\n')
    .map((line) => line.split(DIVIDER).slice(1, -1))
    .filter((frames) => frames.length > 0);
  return (rows[0] ?? []).map((_, frame) => rows.map((frames) => frames[frame] ?? ''));
}

export function mirrored(figure: Figure): Figure {
  const reflect = (symbol: string): string =>
    REFLECTIONS.find((pair) => pair.includes(symbol))?.replace(symbol, '') ?? symbol;
  return figure.map((row) => Array.from(row, reflect).reverse().join(''));
}
