import { applyChange, changeBetween } from './changes.ts';
import { isTable, swapped } from './table-frames.ts';

/** How tables reach the app's own windows: each as its difference from the one before. */

const PACKED = '$packed';

interface Packed {
  serial: number;
  /** It needs no earlier table. */
  isFirst: boolean;
  /** As JSON text. An object would be copied twice on its way to the page, at five times the cost. */
  change: string;
}

/** The host's end, of which each window has one. */
export class FeedWriter {
  private last: unknown;
  private serial = 0;

  /** The page has been loaded again, and holds no table. */
  restart(): void {
    this.last = undefined;
  }

  /** A reply or a notice as it is sent. Each that comes out of here must reach the page. */
  pack(frame: unknown): unknown {
    return swapped(frame, (table) => {
      if (!isTable(table)) return undefined;
      const isFirst = this.last === undefined;
      const change = JSON.stringify(changeBetween(this.last, table) ?? { fields: {} });
      this.last = table;
      return { [PACKED]: { serial: ++this.serial, isFirst, change } satisfies Packed };
    });
  }
}

function packedIn(frame: unknown): Packed | undefined {
  let packed: Packed | undefined;
  swapped(frame, (found) => {
    packed ??= found[PACKED] as Packed | undefined;
    return packed;
  });
  return packed;
}

/**
 * The page's end. Each table shares with the one before whatever has not changed. Replies and notices travel
 * apart, so one that has overtaken another waits for it.
 */
export class FeedReader {
  private last: unknown;
  private serial: number | undefined;
  private readonly early = new Map<number, () => void>();

  /** A table that was meant for the page before this one is never delivered. */
  unpack(frame: unknown, deliver: (whole: unknown) => void): void {
    const packed = packedIn(frame);
    if (!packed) {
      deliver(frame);
      return;
    }
    const { serial, isFirst, change } = packed;
    if (!isFirst && serial - 1 !== this.serial) {
      this.early.set(serial, () => this.unpack(frame, deliver));
      return;
    }
    this.last = applyChange(this.last, JSON.parse(change));
    this.serial = serial;
    const next = this.early.get(serial + 1);
    this.early.delete(serial + 1);
    try {
      deliver(swapped(frame, (found) => (PACKED in found ? this.last : undefined)));
    } finally {
      next?.();
    }
  }
}
