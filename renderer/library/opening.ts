import { useEffect, useEffectEvent } from 'react';
import type { Source } from '../../shared/routes/library.ts';

/** A file that the player has handed over, or something of the app's own to put in the library. */
export type Arrival =
  | { file: File }
  | { name: string; bytes: Uint8Array | null }
  | { source: Source; name: string; playAtOnce: boolean };

export type InstalledKind = 'scenario' | 'campaign' | 'pack';

interface Signals {
  arrived: Arrival;
  installed: { kind: InstalledKind; id: string };
  mapOpened: null;
}

const signals = new EventTarget();

export function signal<Name extends keyof Signals>(name: Name, detail: Signals[Name]): void {
  signals.dispatchEvent(new CustomEvent(name, { detail }));
}

export function useSignal<Name extends keyof Signals>(
  name: Name,
  onSignal: (detail: Signals[Name]) => void,
): void {
  const hear = useEffectEvent(onSignal);
  useEffect(() => {
    const listener = (event: Event): void => hear((event as CustomEvent<Signals[Name]>).detail);
    signals.addEventListener(name, listener);
    return () => signals.removeEventListener(name, listener);
  }, [name]);
}

/** Installs, imports or refuses each file in turn, with whatever dialog that takes. */
export function openFiles(files: Iterable<File>): void {
  // Pictures go last, since one may be that of a map among the others.
  const isPicture = ({ type }: File): number => Number(type.startsWith('image/'));
  for (const file of [...files].sort((a, b) => isPicture(a) - isPicture(b))) signal('arrived', { file });
}

export function useInstalled(onInstalled: (kind: InstalledKind, id: string) => void): void {
  useSignal('installed', ({ kind, id }) => onInstalled(kind, id));
}
