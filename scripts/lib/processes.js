import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './paths.js';

/** A failure that the user can mend. It is printed as it is, with no stack trace. */
export class SetupError extends Error {}

export const isRoot = process.getuid?.() === 0;

export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Runs a set-up step. All that it prints goes to standard error, so standard output stays clean. */
export function runStep(program, args, options = {}) {
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: ['inherit', 2, 2], ...options });
  if (status !== 0) throw new SetupError(`This step failed: ${[program, ...args].join(' ')}`);
}

export function outputOf(program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (status !== 0)
    throw new SetupError(`This step failed: ${[program, ...args].join(' ')}\n${stderr ?? ''}`);
  return stdout;
}

/** The interruptions that a launcher waits out, so that it ends only after its child. */
export function signalsOf(platform) {
  return platform === 'win32' ? ['SIGINT', 'SIGBREAK', 'SIGHUP', 'SIGTERM'] : ['SIGINT', 'SIGTERM'];
}

/** A Windows console tells the child too, and passing a signal on there would kill the child before it can tidy up. */
export function isPassedOn(signal, platform) {
  return platform !== 'win32' || signal === 'SIGTERM';
}

/** Runs a program in the foreground, passes interruptions on to it, and gives its exit code. */
export function runProgram(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
    const signals = signalsOf(process.platform);
    const forward = (signal) => isPassedOn(signal, process.platform) && child.kill(signal);
    for (const signal of signals) process.on(signal, forward);
    child.on('error', (error) => reject(new SetupError(`Could not run ${program}: ${error.message}`)));
    child.on('exit', (code) => {
      for (const signal of signals) process.off(signal, forward);
      resolve(code ?? 1);
    });
  });
}

/** Runs the body of a script, whose result is the exit code. */
export async function runScript(body) {
  try {
    process.exitCode = (await body(process.argv.slice(2))) ?? 0;
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : String(error));
    process.exitCode = 1;
  }
}
