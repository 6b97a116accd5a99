import type { Page } from '@playwright/test';
import { loseByIdling, type Outcome, winWithABreak } from '../player/games.ts';
import type { Look } from '../player/look.ts';
import { test } from '../support/app.ts';

const DUNGEON = { scenario: 'drowned-bell', seed: 1, lastRound: 120 };
/** A prime, so that the pictures fall on all kinds of moment. */
const STEPS_PER_PICTURE = 23;

/** Saves a picture now and then in the test's output folder. */
function photographer(): (page: Page, look: Look) => Promise<void> {
  let steps = 0;
  return async (page, { round }) => {
    if (++steps % STEPS_PER_PICTURE !== 0) return;
    const name = `step-${String(steps).padStart(4, '0')}-round-${round}.png`;
    await page.screenshot({ path: test.info().outputPath(name) });
  };
}

function report({ rounds, tally }: Outcome): void {
  const { clicks, monsterAttacks, woundsInOverlordTurns } = tally;
  console.log(
    `${rounds} rounds, ${clicks} clicks, ${monsterAttacks} monster attacks for ${woundsInOverlordTurns} wounds`,
  );
}

test('The Drowned Bell is played to victory, with one quit and resume', async ({ launch }) => {
  report(await winWithABreak(launch, { ...DUNGEON, quitInRound: 10, watch: photographer() }));
});

test('The Drowned Bell is lost by heroes who only end their turns', async ({ launch }) => {
  report(await loseByIdling(launch, { ...DUNGEON, watch: photographer() }));
});
