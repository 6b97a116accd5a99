import type { TableSnapshot } from '../../shared/protocol.ts';

/** A window that has just gone out of sight paints no frame. */
const LATEST_MS = 500;

/** Resolves once the next frame has been handed to the compositor. */
function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LATEST_MS);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}

/** Tells a board of a step one frame before the rest of the screen, so that it is drawn without waiting for the panels. */
export class EarlyStep {
  private snapshot: TableSnapshot | null = null;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly latest = (): TableSnapshot | null => this.snapshot;

  get isWatched(): boolean {
    return this.listeners.size > 0 && !document.hidden;
  }

  /** Resolves once the board has had its frame. */
  show(snapshot: TableSnapshot): Promise<void> {
    this.snapshot = snapshot;
    for (const listener of this.listeners) listener();
    return afterFrame();
  }
}
