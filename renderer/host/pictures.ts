import type { ReplyOf } from '../../shared/protocol.ts';
import { host } from './host.ts';

const RETRY_MS = 1000;
const PASSING_TROUBLES = ['host.offline', 'host.tooFast'];

/** Asks again for as long as the link is down or busy. Null if the host will not give it. */
async function loadSlice(id: string, from: number | undefined): Promise<ReplyOf<'table.picture'> | null> {
  for (;;) {
    const reply = await host.request('table.picture', { id, from });
    if (reply.ok) return reply.value;
    if (!PASSING_TROUBLES.includes(reply.refusal.key)) return null;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function loadInSlices(id: string): Promise<Blob | null> {
  const slices: Uint8Array<ArrayBuffer>[] = [];
  for (let from = 0, size = 0; ; ) {
    const slice = await loadSlice(id, from);
    if (!slice) return null;
    // A curtain or an opened closet has changed the cut on the way.
    if (from > 0 && slice.size !== size) return loadInSlices(id);
    size = slice.size;
    slices.push(new Uint8Array(slice.bytes));
    from += slice.bytes.length;
    if (from >= size) return new Blob(slices);
  }
}

let previous: Promise<unknown> = Promise.resolve();

/**
 * A picture of the open game. Over a socket only one slice is ever on its way, so that a step never waits
 * behind more. One that does not come is not worth a toast: the board's own art stands in.
 */
export async function loadPicture(id: string): Promise<Uint8Array | Blob | null> {
  if (window.oubliette) return (await loadSlice(id, undefined))?.bytes ?? null;
  const loading = previous.then(() => loadInSlices(id));
  previous = loading.catch(() => {});
  return loading;
}
