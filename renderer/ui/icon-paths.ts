import paths from 'virtual:icons';

export const ICON_SIZE = 512;

/** An icon's SVG path data. An author may name one that is not bundled, and gets a stand-in. */
export function iconPaths(name: string): string[] {
  return (Object.hasOwn(paths, name) ? paths[name] : paths['perspective-dice-six-faces-random']) ?? [];
}
