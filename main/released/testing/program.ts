import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';

export interface VerbResult {
  exitCode: number;
  json: unknown;
}

/** Runs the built command line, as a script of somebody else's would. */
export function runVerb(program: string, folder: string, args: string[]): Promise<VerbResult> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [program, ...args, '--json'], { cwd: folder }, (error, stdout, stderr) => {
      if (stdout === '') reject(new Error(stderr));
      else resolve({ exitCode: Number(error?.code ?? 0), json: JSON.parse(stdout) });
    });
  });
}

export interface Served {
  link: string;
  stop(): Promise<void>;
}

export async function serve(program: string, profile: string): Promise<Served> {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--seed', '1', '--lang', 'en', '--json'];
  const child = spawn(process.execPath, [program, 'serve', '--user-data-dir', profile, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await once(child.stdout, 'data');
  const { link } = JSON.parse(String(printed));
  if (!link) throw new Error(`serve did not open: ${printed}`);
  async function stop(): Promise<void> {
    child.kill();
    await exited;
  }
  return { link, stop };
}
