/** What painting needs from its surroundings. The page has them at hand, and a worker is sent them. */
export interface Supplies {
  canvas(width: number, height: number): HTMLCanvasElement | OffscreenCanvas;
  /** A colour of ui/theme.css. */
  colour(name: string): string;
  iconPaths(name: string): string[];
}

let current: Supplies | undefined;

export function supply(given: Supplies): void {
  current = given;
}

export function supplies(): Supplies {
  if (!current) throw new Error('There is nothing to paint with.');
  return current;
}
