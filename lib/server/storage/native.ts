import path from 'node:path';
import { packageRoot } from '../settings';

/** Loads a driver out of the bundler's sight, since it links them in a way that `npm pack` drops. */
export function loadDriver(name: 'libsql' | 'pg'): unknown {
  const manifest = path.resolve(/* turbopackIgnore: true */ packageRoot(), 'package.json');
  return process.getBuiltinModule('module').createRequire(manifest)(name);
}
