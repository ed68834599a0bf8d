/**
 * Runs before each unit test file. The files share a process, so that packages are loaded once, but
 * each gets new copies of the arcade's own modules and of the state that those hold.
 */

import { vi } from 'vitest';

vi.resetModules();
vi.unstubAllGlobals();
vi.unstubAllEnvs();

// The server keeps its database, verifier and rate limits here, where all its bundles find them.
for (const name of Object.keys(globalThis)) {
  if (name.startsWith('statecade')) Reflect.deleteProperty(globalThis, name);
}

if (typeof window !== 'undefined') {
  window.localStorage.clear();
  // jsdom has no timeline.
  Object.assign(document, { timeline: { currentTime: 0 } });
}
