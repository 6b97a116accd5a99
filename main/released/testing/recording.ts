import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Replay, Step } from './replay.ts';
import type { Shape } from './shapes.ts';
import { type Reply, tableIn } from './socket-client.ts';

export interface RecordedStep extends Step {
  /** Null if it succeeded. */
  refusal: string | null;
  /** What stood at each path of `same`. */
  values?: unknown[];
}

export interface SocketRecording {
  steps: RecordedStep[];
  /** By the names that `partsOf` and `noticePartsOf` give. */
  shapes: Record<string, Shape>;
}

export interface VerbRecording {
  /** The files that the calls read, as text. */
  files: Record<string, string>;
  calls: { args: string[]; exitCode: number; shape: Shape; same: string[]; values: unknown[] }[];
}

export type Part = [name: string, value: unknown];

/** Tables of one game share a shape, whichever route gave them, so that it rests on many samples. */
export function partsOf(route: string, reply: Reply): Part[] {
  if (!reply.ok) return [['refusal', reply.refusal]];
  return withTableApart(`reply ${route}`, reply.value);
}

export function noticePartsOf(replay: Replay): Part[] {
  const notices = [...replay.clients.values()].flatMap((client) => client.notices);
  return notices.flatMap((notice) => withTableApart(`notice ${notice.kind}`, notice));
}

function withTableApart(name: string, value: unknown): Part[] {
  const table = tableIn(value);
  if (!table) return [[name, value]];
  if (table === value) return [[`table ${table.game}`, table]];
  // A pushed table's log gives the entries that were sent before by their numbers alone.
  const { log: _log, ...withoutLog } = table as typeof table & { log: unknown };
  return [
    [name, { ...(value as object), table: null }],
    [`table without log ${table.game}`, withoutLog],
  ];
}

export const readPacked = <Value>(path: string): Value =>
  JSON.parse(gunzipSync(readFileSync(path)).toString());
