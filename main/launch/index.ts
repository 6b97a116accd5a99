// The packaged app's entry. Its fuses forbid running as Node, so the verbs run here, in Electron's main
// process. Chromium looks for a display only once this module has loaded, and for a verb it never does.
import type { Writable } from 'node:stream';
import { currentPurpose } from './purpose.ts';

function runBundle(name: string): Promise<unknown> {
  return import(/* @vite-ignore */ new URL(`../${name}/index.js`, import.meta.url).href);
}

function flushed(stream: Writable): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

const { kind, args } = currentPurpose(process.argv.slice(1));
if (kind === 'window') {
  await runBundle('main');
} else {
  // Electron would show a dialog, and carry on.
  process.on('uncaughtException', (error) => {
    console.error(error.message);
    process.exit(1);
  });
  process.argv = [process.execPath, import.meta.filename, ...args];
  await runBundle('cli');
  // An open table ends the process itself, when it is interrupted.
  if (kind === 'verb' || process.exitCode !== 0) {
    await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    process.exit(process.exitCode);
  }
  await new Promise(() => {});
}
