/** Paths among a person's files, with `/` between their parts. */

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** What systems and archivers leave beside a person's own files. */
export const isClutter = (path: string): boolean =>
  /(^|[\\/])(\.[^./\\]|__MACOSX|(thumbs\.db|desktop\.ini)$)/i.test(path);
