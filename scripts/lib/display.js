import { spawn } from 'node:child_process';
import { isOnPath, SetupError } from './processes.js';
import { ensureSystemPackages } from './system-packages.js';

const SCREEN = '2560x1600x24';

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Makes sure of a display for this process and its children. Gives the function that ends it. */
export async function ensureDisplay() {
  if (hasDisplay()) return () => {};
  if (!isOnPath('Xvfb')) await ensureSystemPackages(['xvfb'], 'Testing with no display');

  // With -displayfd, Xvfb picks a free display itself and names it once it is ready.
  const args = ['-displayfd', '3', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const number = await new Promise((resolve, reject) => {
    const fail = () => reject(new SetupError('There is no display, and Xvfb could not start one.'));
    server.once('error', fail).once('exit', fail);
    server.stdio[3].once('data', (data) => resolve(String(data).trim()));
  });
  process.env.DISPLAY = `:${number}`;
  return () => {
    delete process.env.DISPLAY;
    server.kill();
  };
}
