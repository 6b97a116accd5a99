import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { frontSchema } from '../../shared/routes/seats.ts';
import { renamePatiently } from '../files/rename.ts';
import { refuse } from '../rpc/refusal.ts';

export const KEPT_LINKS_FILE = 'kept-links.json';
const OWNER_ONLY = 0o600;

const key = z.string().min(22);
const keptSchema = z.object({
  formatVersion: z.literal(1),
  hostKey: key,
  /** With no `front`, it follows whatever `--public-url` says at each start. */
  invitation: z.object({ address: z.string(), key, front: frontSchema.nullish() }).nullable(),
});
export type KeptLinks = Omit<z.infer<typeof keptSchema>, 'formatVersion'>;

/** The keys that outlast `serve`. They stay out of the database, so that no backup brings a revoked one back. */
export class KeptLinksFile {
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, KEPT_LINKS_FILE);
  }

  read(): KeptLinks | null {
    if (!existsSync(this.path)) return null;
    try {
      return keptSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return refuse('host.badKeptLinks', { path: this.path });
    }
  }

  write({ hostKey, invitation }: KeptLinks): void {
    const partial = `${this.path}.partial`;
    const text = JSON.stringify({ formatVersion: 1, hostKey, invitation }, null, 2);
    writeFileSync(partial, text, { mode: OWNER_ONLY, flush: true });
    renamePatiently(partial, this.path);
  }

  delete(): void {
    rmSync(this.path, { force: true });
  }
}
