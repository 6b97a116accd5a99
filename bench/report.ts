import { availableParallelism, cpus, type } from 'node:os';
import type { Measurement, Row } from './row.ts';

export interface Result extends Measurement {
  name: string;
  unit: string;
  /** The bound on `ours` in this run. `goal` says where it comes from. */
  target: number;
  goal: string;
  met: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export function judge({ name, unit, target }: Row, { ours, peer, notes = {} }: Measurement): Result {
  const limit = target.limit(peer ?? Number.NaN);
  const shown = Object.entries(notes).map(([key, note]) => [
    key,
    typeof note === 'number' && !Number.isInteger(note) ? rounded(note) : note,
  ]);
  return {
    name,
    ours: rounded(ours),
    peer: peer && rounded(peer),
    unit,
    target: rounded(limit),
    goal: target.text,
    met: target.isMet(ours, limit),
    notes: Object.fromEntries(shown),
  };
}

const notesOf = ({ notes = {} }: Result): string =>
  Object.entries(notes)
    .map(([key, note]) => `${key}: ${note}`)
    .join('; ');

export function asLines(result: Result): string {
  const { name, ours, peer, unit, goal, met } = result;
  const against = peer === undefined ? '' : ` against ${peer}`;
  return `${name}\n  ${ours} ${unit}${against} (target ${goal}, ${met ? 'met' : 'NOT met'})\n  ${notesOf(result)}`;
}

export function asMarkdown(results: readonly Result[]): string {
  const { electron, node } = process.versions;
  const runtime = electron ? `Electron ${electron}` : `Node ${node}`;
  const lines = results.map((result) => {
    const { name, ours, peer, unit, goal, met } = result;
    const cells = [name, `${ours} ${unit}`, peer ?? '', goal, met ? 'yes' : '**no**', notesOf(result)];
    return `| ${cells.join(' | ')} |`;
  });
  return [
    `Measured on ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, under ${type()} and ${runtime}.`,
    '',
    '| Row | Ours | Peer | Target | Met | Notes |',
    '|---|--:|--:|---|---|---|',
    ...lines,
  ].join('\n');
}
