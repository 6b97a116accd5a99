import first from 'virtual:first-icons';

export const ICON_SIZE = 512;

type Icons = Record<string, string[]>;

const STAND_IN = first['perspective-dice-six-faces-random'] ?? [];
const NOT_YET: string[] = [];

const paths = new Map(Object.entries(first));
/** Every icon's name, once the usual icons have come. */
let known: Set<string> | null = null;
let usual: Promise<void> | undefined;
const loading = new Map<string, 'waiting' | 'over'>();
const listeners = new Set<() => void>();

function add(loaded: Icons): void {
  for (const [name, data] of Object.entries(loaded)) if (!paths.has(name)) paths.set(name, data);
  for (const listener of listeners) listener();
}

/** Fetches all the icons that the app's own screens and content name. The home screen needs only a few. */
export function loadUsualIcons(): Promise<void> {
  usual ??= import('./usual-icons.ts')
    // A phone may have lost the table, and then makes do with the stand-in.
    .catch(() => ({ names: [], icons: {} }))
    .then(({ names, icons }) => {
      known = new Set(names);
      add(icons);
    });
  return usual;
}

async function load(initial: string): Promise<void> {
  loading.set(initial, 'waiting');
  const file = `./icons-${initial}.js`;
  const loaded: Icons = (await import(/* @vite-ignore */ file).catch(() => null))?.default ?? {};
  loading.set(initial, 'over');
  add(loaded);
}

/** An icon's SVG path data. One that has not been fetched is empty until `onIconsLoaded` calls. */
export function iconPaths(name: string): string[] {
  const found = paths.get(name);
  if (found) return found;
  if (!known) {
    void loadUsualIcons();
    return NOT_YET;
  }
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
