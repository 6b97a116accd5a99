import { useState } from 'react';
import type { Ping } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useNotice } from '../host/useNotice.ts';

const KEPT = 8;

export interface Pings {
  /** The last few, from every screen and this one too. */
  pings: readonly Ping[];
  ping(place: Ping['place']): void;
}

export function usePings(): Pings {
  const { ask } = useShell();
  const [pings, setPings] = useState<Ping[]>([]);
  useNotice((notice) => {
    if (notice.kind === 'ping') setPings((earlier) => [...earlier, notice.ping].slice(-KEPT));
  });
  return { pings, ping: (place) => void ask('table.ping', { place }) };
}
