import { parseArgs } from 'node:util';
import { asLines, asMarkdown, judge, type Result } from './report.ts';
import type { Row } from './row.ts';

const ORDER = [
  'sight',
  'path',
  'engine',
  'click',
  'frame',
  'idle',
  'start',
  'resume',
  'scale',
  'crowd',
  'edit',
  'library',
  'stall',
  'guests',
  'wire',
  'pace',
  'seek',
  'overlord',
  'strength',
];
const rank = ({ name }: Row): number => ORDER.findIndex((word) => name.startsWith(word));
const ROWS = Object.values(import.meta.glob<Row[]>('./rows/*.ts', { eager: true, import: 'rows' }))
  .flat()
  .sort((one, other) => rank(one) - rank(other));
const USAGE = 'Usage: npm run -s bench -- [--json | --markdown] [--only TEXT]';

function quit(message: string, exitCode: number): never {
  console.error(message);
  process.exit(exitCode);
}

function readOptions(): { json?: boolean; markdown?: boolean; only?: string } {
  try {
    return parseArgs({
      options: { json: { type: 'boolean' }, markdown: { type: 'boolean' }, only: { type: 'string' } },
    }).values;
  } catch {
    return quit(USAGE, 2);
  }
}

/** The rows whose names start with the text, or failing any, those that hold it. */
function rowsNamed(text: string): Row[] {
  const starting = ROWS.filter(({ name }) => name.toLowerCase().startsWith(text));
  return starting.length > 0 ? starting : ROWS.filter(({ name }) => name.toLowerCase().includes(text));
}

const { json, markdown, only = '' } = readOptions();
const chosen = rowsNamed(only.toLowerCase());
if (chosen.length === 0)
  quit([`No row is named "${only}". The rows are:`, ...ROWS.map(({ name }) => name)].join('\n  '), 2);

const results: Result[] = [];
for (const row of chosen) {
  try {
    const result = judge(row, await row.measure());
    results.push(result);
    if (!json && !markdown) console.log(asLines(result));
  } catch (error) {
    console.error(`${row.name}: ${error}`);
    process.exitCode = 1;
  }
}
if (json) console.log(JSON.stringify(results, null, 2));
else if (markdown) console.log(asMarkdown(results));
