/** The menu is a page of this many cells, which is scaled to fit the view. */
export const PAGE = { columns: 49, rows: 35 };

/** The column at which some text is in the middle of the page. */
export const centred = (text: string): number => (PAGE.columns - text.length) / 2;
