import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { ReplyOf } from '../../../../../shared/protocol.ts';
import type { ArchiveKind, OnClash } from '../../../../../shared/routes/archive.ts';
import type { TestHost } from '../../../../testing/test-host.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export async function exported(host: TestHost, kind: ArchiveKind, id: string): Promise<Bytes> {
  return (await host.ask('archive.export', { kind, id })).bytes;
}

export const offer = (host: TestHost, bytes: Uint8Array): Promise<ReplyOf<'archive.import'>> =>
  host.ask('archive.import', { bytes: new Uint8Array(bytes), onClash: 'ask' });

/** Gives the id of what came in, and throws if nothing did. */
export async function imported(host: TestHost, bytes: Uint8Array, onClash: OnClash = 'ask'): Promise<string> {
  const reply = await host.ask('archive.import', { bytes: new Uint8Array(bytes), onClash });
  if (reply.outcome !== 'imported') throw new Error(`The file was not imported: ${JSON.stringify(reply)}`);
  return reply.id;
}

/** The same file, with the JSON of the last entry whose name starts so changed in place. */
// biome-ignore lint/suspicious/noExplicitAny: the point is to break its shape
export function tampered(bytes: Uint8Array, name: string, change: (json: any) => void): Uint8Array {
  const entries = unzipSync(bytes);
  const [path, entry] = Object.entries(entries).findLast(([each]) => each.startsWith(name)) ?? [];
  if (!path || !entry) throw new Error(`The file has no ${name}.`);
  const json = JSON.parse(strFromU8(entry));
  change(json);
  return zipSync({ ...entries, [path]: strToU8(JSON.stringify(json)) }, { level: 1 });
}
