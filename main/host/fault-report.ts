import type { Fault } from './router.ts';

/** What a developer needs to run the faulty request again. It holds the game's secrets. */
export function faultReport({ route, payload, error }: Fault, version: string, table: object | null): object {
  return {
    version,
    platform: `${process.platform} ${process.arch}`,
    time: new Date().toISOString(),
    error: error instanceof Error ? (error.stack ?? error.message) : String(error),
    route,
    payload,
    table,
  };
}
