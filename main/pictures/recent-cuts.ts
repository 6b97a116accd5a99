const KEPT_BYTES = 128 * 2 ** 20;

type Bytes = Uint8Array | null;

/** Every screen asks for the same cuts of a picture, and at the same moment. One that is under way is shared too. */
export class RecentCuts {
  /** The last one asked for comes last. */
  private readonly cuts = new Map<string, { bytes: Promise<Bytes>; size: number }>();

  async get(key: string, cut: () => Promise<Bytes>): Promise<Bytes> {
    const entry = this.cuts.get(key) ?? { bytes: cut(), size: 0 };
    this.cuts.delete(key);
    this.cuts.set(key, entry);
    try {
      const bytes = await entry.bytes;
      entry.size = bytes?.length ?? 0;
      return bytes;
    } finally {
      if (entry.size === 0) this.cuts.delete(key);
      this.makeRoom();
    }
  }

  private makeRoom(): void {
    let total = [...this.cuts.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [key, { size }] of this.cuts) {
      if (total <= KEPT_BYTES) return;
      this.cuts.delete(key);
      total -= size;
    }
  }
}
