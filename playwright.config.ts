import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { hasDisplay } from './scripts/lib/display.js';
import { DIST } from './scripts/lib/paths.js';

const long = Boolean(process.env.OUBLIETTE_LONG_TESTS);
const journeys = Boolean(process.env.OUBLIETTE_JOURNEYS);

export default defineConfig({
  testDir: long ? 'e2e/long' : 'e2e',
  testMatch: '**/*.spec.ts',
  testIgnore: long ? [] : ['**/e2e/long/**'],
  // The longest tests have a command of their own, so that `npm test` stays within its quarter of an hour.
  ...(journeys ? { grep: /@journey/ } : { grepInvert: /@journey/ }),
  // Playwright empties this folder as it starts, so a run with its own build gets its own.
  outputDir: process.env.OUBLIETTE_DIST ? join(DIST, 'test-results') : 'test-results',
  // Windows on one display share one keyboard focus. With no display, each worker starts its own.
  workers: hasDisplay() ? 1 : 2,
  timeout: long ? 60 * 60_000 : 3 * 60_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
