import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These run the built site, or an installed copy of it, as processes of their own. */
const processes = (name) => ({
  extends: true,
  test: {
    name,
    include: [`tests/${name}/*.test.ts`],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    tags: [{ name: 'slow', description: 'Left to `npm run test:slow`.' }],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/{components,lib,machines}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
          isolate: false,
          setupFiles: ['tests/support/fresh-modules.ts'],
        },
      },
      processes('hosting'),
      processes('release'),
    ],
  },
});
