import { setTimeout as wait } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Serve } from './served.ts';
import { KINDS, type Kind, Witness } from './witness.ts';

const LONGEST_PLAY_MS = 200;
const MOST_STEPS_FIRST = 8;

/** Once the host is gone, it waits for ever for its next answer. */
async function playWithoutEnd(witness: Witness, kind: Kind): Promise<void> {
  for (;;) await witness.playOn(kind);
}

/** Kills a host that many times as it plays, on one profile, and checks after each that nothing shown was lost. */
export async function soak(serve: Serve, kills: number): Promise<void> {
  const witness = new Witness();
  for (let kill = 0; ; kill++) {
    const served = await serve();
    witness.browser = await served.connect();
    await witness.expectNothingLost();
    if (kill === kills) break;

    const kind = KINDS[kill % KINDS.length];
    await witness.sitDownTo(kind);
    for (let steps = witness.random() * MOST_STEPS_FIRST; steps > 0; steps--) await witness.playOn(kind);
    await Promise.race([playWithoutEnd(witness, kind), wait(witness.random() * LONGEST_PLAY_MS)]);
    await served.end('SIGKILL');
    await witness.browser.closed;
  }
  await witness.expectEveryGameAsLeft();
  expect(witness.tally.steps).toBeGreaterThan(0);
  console.log(`${kills} kills lost nothing: ${JSON.stringify(witness.tally)}`);
}
