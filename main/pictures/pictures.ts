import { createHash } from 'node:crypto';
import type { Image } from '@napi-rs/canvas';
import type { PictureCut } from '../../shared/core/game.ts';
import { attempt } from '../../shared/files/bad-file.ts';
import type { PictureFiles } from '../store/picture-files.ts';
import { decodePicture, shrunk } from './canvas.ts';
import { cutSquares } from './cut.ts';
import { readPictureHeader } from './header.ts';
import { RecentCuts } from './recent-cuts.ts';

const TOKEN_SIDE = 512;
const LARGE_SIDE = 1600;
const LARGE_QUALITY = 85;

export const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Every picture of this profile, each stored once under its hash. */
export class Pictures {
  /** A background is cut once for each tile, so the last picture decoded is kept. */
  private decoded: { hash: string; image: Promise<Image> } | undefined;

  private readonly cuts = new RecentCuts();

  constructor(private readonly files: PictureFiles) {}

  /** Gives its hash. Throws BadFile if its header is wrong or past the limits. */
  put(bytes: Uint8Array): string {
    readPictureHeader(bytes);
    const hash = hashOf(bytes);
    this.files.put(hash, bytes);
    return hash;
  }

  /** For a picture whose header and hash another thread has checked. */
  putChecked(hash: string, bytes: Uint8Array): void {
    this.files.put(hash, bytes);
  }

  get(hash: string): Uint8Array | null {
    return this.files.get(hash);
  }

  has(hash: string): boolean {
    return this.files.has(hash);
  }

  /** Those of them that are stored. */
  gather(hashes: readonly string[]): Map<string, Uint8Array> {
    const found = new Map<string, Uint8Array>();
    for (const hash of hashes) {
      const bytes = this.get(hash);
      if (bytes) found.set(hash, bytes);
    }
    return found;
  }

  /** A new file of what the cut allows and no more. Null if the picture is absent or cannot be decoded. */
  async cut(cut: PictureCut): Promise<Uint8Array | null> {
    const key = hashOf(Buffer.from(JSON.stringify(cut)));
    return this.cuts.get(key, () => this.cutAfresh(cut));
  }

  /** A PNG whose longer side is at most that many pixels. */
  async thumbnail(hash: string, side: number): Promise<Uint8Array | null> {
    const image = await this.image(hash);
    return image && (await shrunk(image, side)).encode('png');
  }

  /** Deletes those of them that no scenario, draft, campaign or saved game names. */
  release(hashes: readonly string[]): void {
    this.files.deleteUnnamed(hashes);
  }

  private async cutAfresh({ hash, squares, isLarge }: PictureCut): Promise<Uint8Array | null> {
    if (!squares && !isLarge) return this.thumbnail(hash, TOKEN_SIDE);
    const image = await this.image(hash);
    if (!image) return null;
    if (squares) return (await cutSquares(image, squares)).encode('png');
    // As a PNG, a painting of this size would be megabytes for each phone.
    return (await shrunk(image, LARGE_SIDE)).encode('webp', LARGE_QUALITY);
  }

  private async image(hash: string): Promise<Image | null> {
    if (this.decoded?.hash !== hash) {
      const bytes = this.get(hash);
      if (!bytes) return null;
      this.decoded = { hash, image: decodePicture(bytes) };
    }
    const { image } = this.decoded;
    return (await attempt(() => image)).value;
  }
}
