import { renameSync } from 'node:fs';

/** What Windows answers while an antivirus or the search indexer has a new file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 30, 100, 300, 600, 1000];

interface System {
  isWindows: boolean;
  rename(from: string, to: string): void;
  pause(milliseconds: number): void;
}

const THIS_SYSTEM: System = {
  isWindows: process.platform === 'win32',
  rename: renameSync,
  pause: (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
};

/** On Windows, tries again for two seconds while another program holds the file. */
export function renamePatiently(from: string, to: string, system = THIS_SYSTEM): void {
  for (const milliseconds of system.isWindows ? PAUSES_MS : []) {
    try {
      system.rename(from, to);
      return;
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      system.pause(milliseconds);
    }
  }
  system.rename(from, to);
}
