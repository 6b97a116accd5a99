import { parseArgs } from 'node:util';
import type { Row } from './row.ts';

const ROWS = Object.values(import.meta.glob<Row>('./rows/*.ts', { eager: true, import: 'row' }));
const USAGE = 'Usage: npm run -s bench -- [--json] [--only TEXT]';

function quit(message: string, exitCode: number): never {
  console.error(message);
  process.exit(exitCode);
}

function readOptions(): { json?: boolean; only?: string } {
  try {
    return parseArgs({ options: { json: { type: 'boolean' }, only: { type: 'string' } } }).values;
  } catch {
    return quit(USAGE, 2);
  }
}

const { json, only = '' } = readOptions();
const chosen = ROWS.filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
if (chosen.length === 0)
  quit([`No row is named "${only}". The rows are:`, ...ROWS.map(({ name }) => name)].join('\n  '), 2);

const results = [];
for (const { name, unit, target, measure } of chosen) {
  const { ours, peer, notes } = await measure().catch((error) => quit(`${name}: ${error}`, 1));
  const met = ours <= target;
  results.push({ name, ours, peer, unit, target, met, notes });
  if (!json)
    console.log(`${name}: ${ours} ${unit} (target ${target}, ${met ? 'met' : 'NOT met'})`, notes ?? '');
}
if (json) console.log(JSON.stringify(results, null, 2));
