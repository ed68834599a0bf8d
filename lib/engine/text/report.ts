import type { Problem, Reading } from '../level';
import { oneLine } from './plain';

/** Only this many problems are reported, so that a file of noise gets a short answer. */
const MOST_PROBLEMS = 50;

/** Gathers a file's errors and warnings while it is read. */
export class Report {
  private readonly errors: Problem[] = [];
  private readonly warnings: Problem[] = [];

  get failed(): boolean {
    return this.errors.length > 0;
  }

  error(line: number, message: string): void {
    if (this.errors.length < MOST_PROBLEMS) this.errors.push({ line, message: oneLine(message) });
  }

  warn(line: number, message: string): void {
    if (this.warnings.length < MOST_PROBLEMS)
      this.warnings.push({ line, message: oneLine(message) });
  }

  /** The result for a file of one level. With any error it has no level. */
  reading<Level>(level?: Level): Reading<Level> {
    return this.readingOf(level === undefined || this.failed ? [] : [level]);
  }

  /** The result for a file of several levels. `levels` are those whose grids could be read. */
  readingOf<Level>(levels: readonly Level[]): Reading<Level> {
    const byLine = (a: Problem, b: Problem): number => a.line - b.line;
    return {
      levels,
      errors: this.errors.toSorted(byLine),
      warnings: this.warnings.toSorted(byLine),
    };
  }
}
