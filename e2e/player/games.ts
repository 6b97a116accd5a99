import type { Page } from '@playwright/test';
import { expect, type Launch } from '../support/app.ts';
import { dismissStories, screen, startGame } from '../support/screens.ts';
import { boldHeroes, idleHeroes } from './heroes.ts';
import { type Look, lookAt, standing } from './look.ts';
import { type Plan, Player } from './player.ts';

interface Game extends Omit<Plan, 'heroes'> {
  scenario: string;
  seed: number;
}

export interface Outcome {
  rounds: number;
  tally: Player['tally'];
}

const readParty = (page: Page): Promise<string[]> => page.locator('[data-hero]').allTextContents();

async function expectEnding(page: Page, winner: string, { tally }: Player): Promise<void> {
  await expect(screen(page, 'result')).toHaveAttribute('data-winner', winner);
  expect(tally.monsterAttacks, 'attacks by monsters').toBeGreaterThan(0);
  expect(tally.woundsInOverlordTurns, 'wounds that the overlord dealt').toBeGreaterThan(0);
}

/** From the home screen to victory. The app is quit at the first open question from round `quitInRound` on. */
export async function winWithABreak(launch: Launch, game: Game & { quitInRound: number }): Promise<Outcome> {
  const { scenario, seed, quitInRound, ...plan } = game;
  const player = new Player({ ...plan, heroes: boldHeroes });
  const isTimeToQuit = ({ round, question }: Look): boolean => round >= quitInRound && question !== undefined;

  const first = await launch({ seed });
  await startGame(first.page, { scenario });
  const left = await player.play(first.page, isTimeToQuit);
  expect(left.winner, 'the winner before the break').toBeUndefined();
  const party = await readParty(first.page);
  await first.quit();

  // The app opens on the game that it was left in.
  const { page } = await launch({ seed, profile: first.profile });
  await dismissStories(page);
  expect(await lookAt(page), 'the resumed board').toEqual(left);
  expect(await readParty(page), 'the resumed party').toEqual(party);

  const end = await player.play(page);
  await expectEnding(page, 'heroes', player);
  return { rounds: end.round, tally: player.tally };
}

/** From the home screen to the defeat of heroes who only end their turns. */
export async function loseByIdling(launch: Launch, { scenario, seed, ...plan }: Game): Promise<Outcome> {
  const player = new Player({ ...plan, heroes: idleHeroes });
  const { page } = await launch({ seed });
  await startGame(page, { scenario });
  const end = await player.play(page);
  await expectEnding(page, 'overlord', player);
  expect(standing(end, 'heroes'), 'heroes left standing').toEqual([]);
  return { rounds: end.round, tally: player.tally };
}
