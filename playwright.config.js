import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './lib/cli/setup/chromium.js';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Each has a server of its own. The extra one uses the time in which another is waiting.
  workers: Math.min(availableParallelism() + 1, 8),
  grepInvert: process.env.STATECADE_FULL_SIZE === '1' ? undefined : /@release/,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    screenshot: 'only-on-failure',
    // Each test would fetch the whole arcade. Those that are about playing offline allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--no-proxy-server',
        '--host-resolver-rules=MAP arcade.test 127.0.0.1',
      ],
    },
  },
});
