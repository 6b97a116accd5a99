import { useEffect, useState } from 'react';
import { useShell } from '../app/shell.ts';
import { host } from '../host/host.ts';
import { loadPicture } from '../host/pictures.ts';

const SIDE = 192;

/** Portraits are small and few, so each is kept for as long as the page is. */
const addresses = new Map<string, string>();

/** A guest can have only the pictures of the figures in its view. */
async function fetchPortrait(hash: string, isHost: boolean): Promise<void> {
  const reply = isHost && (await host.request('pictures.get', { hash, side: SIDE }));
  const bytes = reply ? reply.ok && reply.value.bytes : await loadPicture(hash);
  if (!bytes || addresses.has(hash)) return;
  addresses.set(hash, URL.createObjectURL(bytes instanceof Blob ? bytes : new Blob([new Uint8Array(bytes)])));
}

/** The address of a portrait, or undefined until it has come. */
export function usePortrait(hash: string): string | undefined {
  const isHost = useShell().screen === 'host';
  const [, setArrived] = useState('');
  useEffect(() => {
    if (!addresses.has(hash)) void fetchPortrait(hash, isHost).then(() => setArrived(hash));
  }, [hash, isHost]);
  return addresses.get(hash);
}
