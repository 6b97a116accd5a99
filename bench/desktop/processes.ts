import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The main process, the renderer, the GPU process and any utility. */
async function processesOf(browser: Browser): Promise<{ id: number; cpuTime: number }[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

export async function cpuSecondsOf(browser: Browser): Promise<number> {
  return sum((await processesOf(browser)).map(({ cpuTime }) => cpuTime));
}

function kilobytesOf(id: number, field: 'Rss' | 'Pss'): number {
  if (process.platform !== 'linux') {
    if (field === 'Pss') return Number.NaN;
    const size =
      process.platform === 'win32'
        ? execFileSync('powershell', ['-Command', `(Get-Process -Id ${id}).WorkingSet64 -shr 10`])
        : execFileSync('ps', ['-o', 'rss=', '-p', String(id)]);
    return Number(size.toString());
  }
  return Number(
    new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1],
  );
}

/** In MB. `proportional` shares each page out among the processes that map it, which only Linux reports. */
export async function memoryOf(browser: Browser): Promise<{ resident: number; proportional: number }> {
  const processes = await processesOf(browser);
  const total = (field: 'Rss' | 'Pss'): number =>
    (sum(processes.map(({ id }) => kilobytesOf(id, field))) * 1024) / 1e6;
  return { resident: total('Rss'), proportional: total('Pss') };
}
