import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROXY_NAME } from './guests.ts';
import { connectWhenReady, freePort, LOOPBACK } from './loopback.ts';

export const PUBLIC_PATH = '/oubliette';

/** The site's last four lines are the manual's. The rest keeps Caddy on loopback, and out of the system's trust store. */
const caddyfile = (port: number, tablePort: number): string => `{
	admin off
	skip_install_trust
	auto_https disable_redirects
	servers {
		protocols h1 h2
	}
}

https://${PROXY_NAME}:${port} {
	bind ${LOOPBACK}
	tls internal
	redir ${PUBLIC_PATH} ${PUBLIC_PATH}/
	handle_path ${PUBLIC_PATH}/* {
		reverse_proxy ${LOOPBACK}:${tablePort}
	}
}
`;

/** Caddy before that port, with a certificate of its own making. All that it writes stays in `folder`. */
export async function startCaddy(
  folder: string,
  tablePort: number,
): Promise<{ port: number; stop(): Promise<void> }> {
  const port = await freePort();
  const config = join(folder, 'Caddyfile');
  mkdirSync(folder);
  writeFileSync(config, caddyfile(port, tablePort));
  const env = { PATH: process.env.PATH, HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn('caddy', ['run', '--config', config], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (data) => {
      log += data;
      if (log.includes('certificate obtained successfully')) resolve();
    });
    exited.then(() => reject(new Error(`Caddy did not start:\n${log}`)), reject);
  });
  (await connectWhenReady(port)).destroy();
  return {
    port,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
