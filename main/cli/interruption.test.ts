import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { BackupFolder } from '../store/backups/folder.ts';
import { BackupKeeper } from '../store/backups/keeper.ts';
import { purseTable } from '../testing/purse-table.ts';
import { closeWhenInterrupted } from './interruption.ts';

test.each([
  ['win32', 'SIGINT'],
  ['win32', 'SIGBREAK'],
  ['win32', 'SIGHUP'],
  ['linux', 'SIGTERM'],
])(
  'on %s, %s ends the process only after its closing backup, even if it comes twice',
  async (platform, signal) => {
    const host = await purseTable();
    const keeper = new BackupKeeper(host.store, expect.unreachable);
    const system = new EventEmitter();
    let closings = 0;
    const atExit = new Promise((resolve) => {
      const exit = (code) => resolve({ code, closings, backups: new BackupFolder(host.path).list().length });
      const close = () => {
        closings++;
        return keeper.close();
      };
      closeWhenInterrupted(close, Object.assign(system, { platform, exit }));
    });
    expect([system.emit(signal), system.emit(signal)]).toEqual([true, true]);
    expect(await atExit).toEqual({ code: 0, closings: 1, backups: 1 });
  },
);
