import { defineConfig } from 'vitest/config';
import { iconsPlugin } from './scripts/icons-plugin.js';
import { programPlugin } from './scripts/lib/bundles.js';
import { LOCALES, ROOT } from './scripts/lib/paths.js';
import { localesPlugin } from './scripts/locales-plugin.js';

const ALL_TESTS = '{main,renderer,shared,scripts,maps}/**/*.test.{ts,tsx,js}';

/** These replace a module or the clock, so each needs a worker of its own. */
const MOCKING_TESTS = [
  'main/host-tests/backups.test.ts',
  'main/host-tests/bots.test.ts',
  'main/lan/secrecy.test.ts',
  'renderer/board/motion/playback.test.ts',
  'renderer/host/pictures.test.ts',
];

export default defineConfig({
  plugins: [iconsPlugin(ROOT), localesPlugin(LOCALES), programPlugin()],
  test: {
    projects: [
      // Loading the rules and checking the cards takes longer than most tests, so a worker does it once.
      {
        extends: true,
        test: { name: 'shared', include: [ALL_TESTS], exclude: MOCKING_TESTS, isolate: false },
      },
      { extends: true, test: { name: 'alone', include: MOCKING_TESTS } },
    ],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    // No test measures time, so this only has to stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
