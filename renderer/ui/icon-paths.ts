import names from 'virtual:icon-names';
import bundled from 'virtual:icons';

export const ICON_SIZE = 512;

const STAND_IN = bundled['perspective-dice-six-faces-random'] ?? [];
const NOT_YET: string[] = [];

const known = new Set(names);
const paths = new Map(Object.entries(bundled));
const loading = new Map<string, 'waiting' | 'over'>();
const listeners = new Set<() => void>();

async function load(initial: string): Promise<void> {
  loading.set(initial, 'waiting');
  const file = `./icons-${initial}.js`;
  // A phone may have lost the table, and then makes do with the stand-in.
  const loaded: typeof bundled = (await import(/* @vite-ignore */ file).catch(() => null))?.default ?? {};
  for (const [name, data] of Object.entries(loaded)) if (!paths.has(name)) paths.set(name, data);
  loading.set(initial, 'over');
  for (const listener of listeners) listener();
}

/** An icon's SVG path data. One that is not bundled is empty until `onIconsLoaded` calls. */
export function iconPaths(name: string): string[] {
  const found = paths.get(name);
  if (found) return found;
  const initial = name.charAt(0);
  if (!known.has(name) || loading.get(initial) === 'over') return STAND_IN;
  if (!loading.has(initial)) void load(initial);
  return NOT_YET;
}

/** Whatever has drawn an icon should draw it again. Gives the function that stops listening. */
export function onIconsLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
