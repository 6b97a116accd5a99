import { boldHeroes } from './player/heroes.ts';
import { lookAt } from './player/look.ts';
import { Player } from './player/player.ts';
import { expect, test } from './support/app.ts';
import { openArena, openStill } from './support/arena.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, screen, startGame, step, tableRoot, undo } from './support/screens.ts';
import { isWaiting, roundOf, setBotSpeed, watchBots } from './support/turns.ts';

test('one person plays the tutorial to its end against the automatic overlord @journey', async ({
  launch,
}) => {
  const { page } = await openStill(launch, { seed: 2 });
  await startGame(page, { overlord: 'normal' });
  await expect(page.locator('[data-curtain], [data-referee]')).toHaveCount(0);
  await setBotSpeed(page, 'fast');

  let chronicle = '';
  async function readUp(): Promise<void> {
    await watchBots(page);
    chronicle += await page.locator('[data-chronicle]').textContent();
  }
  const player = new Player({ heroes: boldHeroes, lastRound: 20, watch: readUp });
  while (!(await player.play(page, isWaiting)).winner) await readUp();
  await expect(screen(page, 'result')).toBeVisible();
  expect(chronicle).toMatch(/attacks (Mordrog|Silhouette)/);
  expect(player.tally.monsterAttacks, 'attacks that the person made for a monster').toBe(0);
});

test('the overlord lends a monster, a turn and the game, takes them back, and undoes past the bot', async ({
  launch,
}) => {
  const { page } = await openArena(launch);
  const chooseFromBots = async (item: string): Promise<void> => {
    await page.locator('[data-bots]').click();
    await page.locator(item).click();
  };
  async function endHeroesTurns(): Promise<void> {
    while ((await lookAt(page)).phase === 'heroes') {
      const { buttons } = await lookAt(page);
      await press(
        page,
        `.action-bar [data-command="${buttons.includes('endTurn') ? 'endTurn' : 'activate'}"]`,
      );
    }
  }
  async function answerForHeroes(): Promise<void> {
    await watchBots(page);
    while ((await lookAt(page)).question) {
      await press(page, '[data-question] [data-command]');
      await watchBots(page);
    }
  }
  await setBotSpeed(page, 'slow');
  await endHeroesTurns();

  await press(page, '[data-next-monster]');
  const beforeLoan = await lookAt(page);
  await chooseFromBots('[data-lend="monster"]');
  await page.locator('[data-pause="false"]').click();
  await expect(page.locator('[data-waiting]')).toContainText('The bots are paused');
  await expect(page.locator('[data-offer]')).toHaveCount(0);
  expect(await screenFaults(page)).toEqual([]);
  await undo(page);
  expect(await lookAt(page)).toEqual(beforeLoan);

  await chooseFromBots('[data-lend="turn"]');
  await page.locator('[data-take-over]').click();
  await expect(tableRoot(page)).toHaveAttribute('data-bot-to-play', 'false');
  await setBotSpeed(page, 'fast');
  await chooseFromBots('[data-lend="monster"]');
  await page.locator('[data-pause="true"]').click();
  await answerForHeroes();
  await expect(tableRoot(page)).toHaveAttribute('data-phase', 'overlord');
  await step(page, () => chooseFromBots('[data-lend="turn"]'));
  await answerForHeroes();
  expect(await roundOf(page)).toBe(2);

  await chooseFromBots('[data-players]');
  await page.locator('[data-player="overlord"] [data-value="hard"]').click();
  await expect(page.locator('[data-curtain], [data-referee]')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Allow peeking' }).click();
  await expect(page.locator('[data-curtain], [data-referee]')).toHaveCount(2);
  await page.locator('[data-player="mordrog"] [data-value="bot"]').click();
  await expect(page.locator('[data-player="mordrog"] [data-value="bot"]')).toBeChecked();
  await page.keyboard.press('Escape');
  await press(page, '.action-bar [data-command="activate"]:not([data-figure-id="mordrog"])');
  await press(page, '.action-bar [data-command="endTurn"]');
  await answerForHeroes();
  expect(await roundOf(page)).toBe(3);
});
