/** What users stored with each release. A folder of `tests/released/` never changes. */

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '../released');

export const RELEASES = readdirSync(ROOT).map((version) => {
  const file = (name = '') => path.join(ROOT, version, name);
  const json = (name) => JSON.parse(readFileSync(file(name), 'utf8'));
  return { version, file, json, ...json('expected.json') };
});
