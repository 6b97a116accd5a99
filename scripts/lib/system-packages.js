import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { isOnPath, isRoot, runStep, SetupError } from './processes.js';

export function isInstalled(name) {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the format syntax of dpkg.
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' });
  return stdout?.includes('ok installed') === true;
}

async function userAgrees(question) {
  if (!process.stdin.isTTY || !isOnPath('sudo')) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y/i.test(answer);
}

export function runApt(args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  const [program, ...rest] = isRoot ? command : ['sudo', ...command];
  runStep(program, rest);
}

/** Installs the Debian packages that are missing, only as root or with the user's consent. */
export async function ensureSystemPackages(names, purpose) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const need = `${purpose} needs these system packages: ${missing.join(' ')}.`;
  const mayInstall = isOnPath('apt-get') && (isRoot || (await userAgrees(`${need} Install them with sudo?`)));
  if (!mayInstall) throw new SetupError(`${need} Install them, then run this again.`);
  console.error(`${need} Installing them…`);
  runApt(['update']);
  // Chromium recommends printing and network daemons, which nobody asked for.
  runApt(['install', '-y', '--no-install-recommends', ...missing]);
}
