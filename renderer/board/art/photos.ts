/** An author's picture, decoded. */
export interface Photo {
  id: string;
  image: ImageBitmap;
}

/** Gives the bytes of a picture, or null if there is none. */
export type PictureLoader = (id: string) => Promise<Uint8Array | Blob | null>;

/** Fetches each picture when it is first wanted. Until it comes, or if it never does, the board's own art stands in. */
export class Photos {
  load: PictureLoader | undefined;
  private readonly known = new Map<string, Photo | null>();
  private awaited = 0;

  constructor(private readonly onChange: () => void) {}

  get isLoading(): boolean {
    return this.awaited > 0;
  }

  get(id: string | null | undefined): Photo | null {
    if (!id || !this.load) return null;
    if (!this.known.has(id)) void this.fetch(id, this.load);
    return this.known.get(id) ?? null;
  }

  private async fetch(id: string, load: PictureLoader): Promise<void> {
    this.known.set(id, null);
    this.awaited++;
    try {
      const bytes = await load(id);
      if (!bytes) return;
      const blob = bytes instanceof Blob ? bytes : new Blob([new Uint8Array(bytes)]);
      this.known.set(id, { id, image: await createImageBitmap(blob) });
    } catch (error) {
      console.warn(`The picture ${id} cannot be shown.`, error);
    } finally {
      this.awaited--;
      this.onChange();
    }
  }
}
