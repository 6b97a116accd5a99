// Plays the bot games behind docs/balance.md: npm run -s bot-games -- STUDY [options]
import { buildProgram } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/processes.js';
import { runWithSqlite } from './lib/runtime.js';

await runScript(async (args) => {
  ensureDependencies();
  // The games open no database, but they run much faster on the newer Node that SQLite needs.
  return runWithSqlite([await buildProgram('bot-games', 'bench/bots/index.ts'), ...args]);
});
