import { basename } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import type { ReplyOf } from '../../shared/protocol.ts';
import { readInputFile } from '../cli/input-file.ts';

const handedOverSchema = z.object({ paths: z.array(z.string()) });

/** The files that the system has asked the app to open. They wait here, as the page may not be there yet. */
export class Inbox {
  onArrival = (): void => {};
  private readonly files: ReplyOf<'app.takeFiles'> = [];

  /** macOS names its files before the app is ready, so this must be made at once. */
  constructor(paths: string[]) {
    void this.add(paths);
    app.on('open-file', (event, path) => {
      event.preventDefault();
      void this.add([path]);
    });
    app.on('second-instance', (_event, _argv, _folder, data) => {
      void this.add(handedOverSchema.safeParse(data).data?.paths ?? []);
    });
  }

  async add(paths: string[]): Promise<void> {
    for (const path of paths) {
      const read = await readInputFile(path);
      this.files.push({
        name: basename(path),
        bytes: read instanceof Uint8Array ? new Uint8Array(read) : null,
      });
    }
    if (paths.length > 0) this.onArrival();
  }

  take(): ReplyOf<'app.takeFiles'> {
    return this.files.splice(0);
  }
}
