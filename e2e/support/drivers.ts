import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectWhenReady, freePort, LOOPBACK } from './loopback.ts';

/** Playwright drives only its own builds of Firefox and WebKit, so the system's are driven by their own protocols. */

const COMMANDS = {
  open: ['Navigate', 'POST', 'url'],
  run: ['ExecuteScript', 'POST', 'execute/sync'],
  act: ['PerformActions', 'POST', 'actions'],
  resize: ['SetWindowRect', 'POST', 'window/rect'],
  photograph: ['TakeScreenshot', 'GET', 'screenshot'],
} as const;

export interface Driver {
  version: string;
  send(command: keyof typeof COMMANDS, parameters?: object): Promise<unknown>;
  quit(): Promise<void>;
}

async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || !child.pid) return;
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
}

/** It looks up no name and calls on no service, so it reaches nothing but the test's own table. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'intl.accept_languages': 'en',
};

/** Marionette sends each message as its length in bytes, a colon and JSON. */
export async function driveFirefox(folder: string): Promise<Driver> {
  const port = await freePort();
  const preferences = Object.entries({ ...FIREFOX_PREFERENCES, 'marionette.port': port });
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(folder, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--marionette', '--no-remote', '--profile', folder];
  const options = { env: { ...process.env, HOME: folder }, stdio: 'ignore', detached: true } as const;
  const child = spawn(process.env.OUBLIETTE_FIREFOX ?? 'firefox-esr', args, options);
  const socket = await connectWhenReady(port);
  const waiting = new Map<number, (reply: unknown[]) => void>();
  let unread = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon = unread.indexOf(':'); colon > 0; colon = unread.indexOf(':')) {
      const stop = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < stop) return;
      const message = JSON.parse(String(unread.subarray(colon + 1, stop)));
      unread = unread.subarray(stop);
      waiting.get(message[1])?.(message);
    }
  });

  async function call(name: string, parameters: object) {
    const id = waiting.size + 1;
    const text = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await new Promise<unknown[]>((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${name}: ${JSON.stringify(error)}`);
    return result;
  }
  const { capabilities } = await call('NewSession', {});
  return {
    version: capabilities.browserVersion,
    send: async (command, parameters = { full: false }) =>
      (await call(COMMANDS[command][0], parameters))?.value,
    quit: () => end(child),
  };
}

export async function driveWebKit(folder: string): Promise<Driver> {
  const port = await freePort();
  const env = { ...process.env, HOME: folder, LANG: 'en_US.UTF-8', no_proxy: '*' };
  const child = spawn('WebKitWebDriver', [`--port=${port}`, `--host=${LOOPBACK}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  (await connectWhenReady(port)).destroy();

  async function call(method: string, path: string, parameters?: object) {
    const reply = await fetch(`http://${LOOPBACK}:${port}/${path}`, {
      method,
      body: JSON.stringify(parameters),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const { sessionId, capabilities } = await call('POST', 'session', { capabilities: {} }).catch(
    async (error) => {
      await end(child);
      throw error;
    },
  );
  return {
    version: capabilities.browserVersion,
    send: (command, parameters) =>
      call(COMMANDS[command][1], `session/${sessionId}/${COMMANDS[command][2]}`, parameters),
    quit: () => end(child),
  };
}
