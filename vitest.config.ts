import { defineConfig } from 'vitest/config';
import { iconsPlugin } from './scripts/icons-plugin.js';
import { programPlugin } from './scripts/lib/bundles.js';
import { LOCALES, ROOT } from './scripts/lib/paths.js';
import { localesPlugin } from './scripts/locales-plugin.js';

export default defineConfig({
  plugins: [iconsPlugin(ROOT), localesPlugin(LOCALES), programPlugin()],
  test: {
    include: ['{main,renderer,shared,scripts,maps}/**/*.test.{ts,tsx,js}'],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    // No test measures time, so this only has to stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
