/** What the host sets through the environment. Each is read when needed, never at import. */

import { homedir } from 'node:os';
import path from 'node:path';

const DEFAULT_WRITES_PER_MINUTE = 60;

/** The folder that holds `package.json`, `public` and the build. */
export function packageRoot(): string {
  return process.env.STATECADE_ROOT || process.cwd();
}

export function dataFolder(): string {
  const folder = process.env.STATECADE_DATA || path.join(homedir(), '.local/share/statecade');
  return path.resolve(/* turbopackIgnore: true */ folder);
}

/** Writes a minute for each player. 0 means no limit. */
export function writesPerMinute(): number {
  const setting = process.env.STATECADE_RATE_LIMIT?.trim();
  if (!setting) return DEFAULT_WRITES_PER_MINUTE;
  if (/^\d{1,9}$/.test(setting)) return Number(setting);
  throw new Error('STATECADE_RATE_LIMIT must be a whole number of writes a minute, or 0 for none');
}

/** The folder of the host's own levels, if there is one. */
export function hostLevelsFolder(): string | undefined {
  const folder = process.env.STATECADE_LEVELS;
  return folder ? path.resolve(/* turbopackIgnore: true */ folder) : undefined;
}
