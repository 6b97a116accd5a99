/** The part of `process` that hears of an interruption. */
export interface Interruptible {
  platform: NodeJS.Platform;
  on(signal: NodeJS.Signals, listener: () => void): unknown;
  exit(code: number): void;
}

/** Lets `close` run to its end before the process exits, however often it is interrupted meanwhile. */
export function closeWhenInterrupted(close: () => Promise<void>, system: Interruptible = process): void {
  let isClosing = false;
  async function closeOnce(): Promise<void> {
    // A terminal interrupts the launcher too, which passes the signal on.
    if (isClosing) return;
    isClosing = true;
    await close();
    system.exit(0);
  }
  // Windows sends SIGBREAK for Ctrl+Break, and SIGHUP when the console is closed.
  const others: NodeJS.Signals[] = system.platform === 'win32' ? ['SIGBREAK', 'SIGHUP'] : ['SIGTERM'];
  for (const signal of ['SIGINT' as const, ...others]) system.on(signal, closeOnce);
}
