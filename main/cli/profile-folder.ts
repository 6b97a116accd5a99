import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where Electron keeps the app's profile, so that `serve` opens the same saves. */
export function profileFolder(product: string): string {
  const { platform, env } = process;
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), product);
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', product);
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), product);
}
