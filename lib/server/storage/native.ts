import path from 'node:path';
import { packageRoot } from '../settings';

/** Loads a driver without the bundler, which would add symbolic links that `npm pack` drops. */
export function loadDriver(name: 'libsql' | 'pg'): unknown {
  const manifest = path.resolve(/* turbopackIgnore: true */ packageRoot(), 'package.json');
  return process.getBuiltinModule('module').createRequire(manifest)(name);
}
