import type { Fault } from './router.ts';

const REPORT_FORMAT_VERSION = 1;

/** What a developer needs to run the faulty request again. It holds the game's secrets. */
export function faultReport({ route, payload, error }: Fault, version: string, table: object | null): object {
  return {
    formatVersion: REPORT_FORMAT_VERSION,
    version,
    platform: `${process.platform} ${process.arch}`,
    time: new Date().toISOString(),
    error: error instanceof Error ? (error.stack ?? error.message) : String(error),
    route,
    payload,
    table,
  };
}
