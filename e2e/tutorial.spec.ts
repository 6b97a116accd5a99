import { loseByIdling, winWithABreak } from './player/games.ts';
import { test } from './support/app.ts';

const TUTORIAL = { scenario: 'tutorial', seed: 2, lastRound: 20 };

test('the tutorial is played to victory, with one quit and resume', async ({ launch }) => {
  await winWithABreak(launch, { ...TUTORIAL, quitInRound: 2 });
});

test('the tutorial is lost by heroes who only end their turns @journey', async ({ launch }) => {
  await loseByIdling(launch, TUTORIAL);
});
