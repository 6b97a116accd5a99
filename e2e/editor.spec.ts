import { boldHeroes } from './player/heroes.ts';
import { Player } from './player/player.ts';
import { expect, test } from './support/app.ts';
import { boardAtRest } from './support/board.ts';
import { exportTo } from './support/campaign.ts';
import {
  beginDraft,
  drawSmallDungeon,
  expectPlayable,
  finding,
  openTab,
  setTool,
  stroke,
  things,
  use,
} from './support/editor.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, screen, settle } from './support/screens.ts';

test('a dungeon is drawn, published, opened in a clean profile and played to victory', async ({ launch }) => {
  const author = await launch();
  const { page } = author;
  await drawSmallDungeon(page);
  await page.getByLabel('Name', { exact: true }).fill('Snaggle');
  await page.getByLabel('And per hero').fill('0');
  await use(page, 'treasure', [3, 7]);
  await openTab(page, 'story');
  await page.getByLabel('Title').fill('The <b>Kobold</b> King');
  await page.getByLabel('Opening').fill('A crown has gone missing.');
  await expectPlayable(page);

  const file = test.info().outputPath('king.oubliette');
  await page.locator('[data-action="publish"]').click();
  await page.getByRole('dialog').getByLabel('Author').fill('Mel');
  await page.locator('[data-next]').click();
  await exportTo(author, '.publish [data-format="bundle"]', file);
  await author.quit();

  const friend = (await launch()).page;
  await friend.locator('[data-entry="library"]').click();
  const chooser = friend.waitForEvent('filechooser');
  await friend.locator('[data-open]').click();
  await (await chooser).setFiles(file);
  await expect(friend.locator('.modal.installed')).toContainText('The <b>Kobold</b> King');
  await friend.locator('.modal.installed [data-confirm]').click();
  await friend.locator('[data-next]').click();
  await friend.locator('[data-ready-party="2"]').click();
  await friend.locator('[data-begin]').click();
  await settle(friend);
  await expect(friend.getByRole('dialog')).toContainText('A crown has gone missing.');
  await dismissStories(friend);
  await expect(friend.getByText('Slay Snaggle')).toBeVisible();

  await new Player({ lastRound: 10, heroes: boldHeroes }).play(friend);
  await expect(screen(friend, 'result')).toHaveAttribute('data-winner', 'heroes');
});

test('a check leads to its place, edits are undone and outlast a crash, and a trial game comes back @journey', async ({
  launch,
}) => {
  const first = await launch();
  const { page } = first;
  const tiles = page.locator('[data-tile]');
  await drawSmallDungeon(page);

  await test.step('a pasted room that nothing leads to is found, and undone', async () => {
    await use(page, 'select', [11, 7]);
    await page.getByLabel('Name', { exact: true }).fill('Throne room');
    await page.locator('[data-command="copy"]').click();
    await page.keyboard.press('Control+v');
    await stroke(page, [12, 12]);
    await expectPlayable(page, false);
    await finding(page, 'unreachableTile').click();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Throne room');
    await page.keyboard.press('Control+z');
    await expect(tiles).toHaveCount(3);
    await expectPlayable(page);
  });

  await test.step('what a deletion takes along is named, and put back', async () => {
    await use(page, 'select', [11, 7]);
    await page.keyboard.press('Delete');
    await expect(page.locator('[data-losses]')).toContainText(
      'Removed: Throne room, Boss 1, 25 spaces of floor, 1 door, 1 monster.',
    );
    await page.locator('[data-losses] button').click();
    await expectPlayable(page);
    await page.keyboard.press('Escape');
  });

  await test.step('a room that is dragged away and back finds its door', async () => {
    await use(page, 'select', [11, 7]);
    await stroke(page, [11, 7], [14, 9]);
    await expect(finding(page, 'noFloorBeside')).toBeVisible();
    await stroke(page, [14, 9], [11, 7]);
    await expect(things(page, 'doors')).toHaveCount(1);
    await expectPlayable(page);
    await page.keyboard.press('Escape');
  });

  await test.step('the keyboard alone places a monster', async () => {
    await use(page, 'monster');
    await page.locator('[data-board]').focus();
    await page.keyboard.press('Home');
    await boardAtRest(page);
    for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await expect(things(page, 'monsters')).toHaveCount(2);
    await page.keyboard.press('Delete');
    await expect(things(page, 'monsters')).toHaveCount(1);
  });

  await test.step('"Play from here" starts in the selected room, and leaving finds the history as it was', async () => {
    await use(page, 'select', [11, 7]);
    await page.locator('[data-action="play"]').click();
    await page.locator('[data-begin]').click();
    await dismissStories(page);
    await expect(page.locator('[data-floor]')).toHaveAttribute('aria-label', 'Explored: Throne room');
    await page.locator('[data-to-editor]').click();
    await page.locator('[data-action="undo"]').click();
    await expect(things(page, 'monsters')).toHaveCount(2);
  });

  await expect(page.locator('[data-save="saved"]')).toBeVisible();
  await first.kill();
  const again = (await launch({ profile: first.profile })).page;
  await again.locator('[data-entry="editor"]').click();
  await again.locator('.draft-face').click();
  await expect(again.getByRole('img', { name: 'Throne room' })).toHaveCount(1);
  await expect(things(again, 'monsters')).toHaveCount(2);
});

test('in French, a wilderness gets a monster of its own and a trigger through forms, and joins a campaign @journey', async ({
  launch,
}) => {
  const { page } = await launch({ language: 'fr' });
  await beginDraft(page, 'wilds');
  await use(page, 'zone', [7, 7], [13, 7]);

  await openTab(page, 'bestiary');
  await page.getByLabel('Nouveau monstre').selectOption('kobold');
  await page.getByRole('dialog').getByLabel('Nom', { exact: true }).fill('Farfadet');
  expect(await screenFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await use(page, 'ambush');
  await page.locator('.editor-toolbar').getByRole('button', { name: 'Farfadet' }).click();
  await stroke(page, [16, 10]);
  await use(page, 'terrain');
  await setTool(page, 'mud');
  await stroke(page, [12, 6], [12, 9]);

  await openTab(page, 'quest');
  await page.getByRole('button', { name: '+ Objectif' }).click();
  await page.getByRole('button', { name: '+ Déclencheur' }).click();
  await page.getByLabel('Quand').selectOption('gameStarted');
  await page.getByLabel('Action', { exact: true }).selectOption('spawn');
  await page.getByLabel('Monstre', { exact: true }).selectOption({ label: 'Farfadet' });
  await expectPlayable(page);
  for (const tab of ['quest', 'map', 'story', 'bestiary', 'playtest']) {
    await openTab(page, tab);
    expect(await screenFaults(page)).toEqual([]);
  }

  await page.locator('[data-action="play"]').click();
  await page.locator('[data-begin]').click();
  await dismissStories(page);
  await expect(page.locator('[data-figure][data-side="overlord"]')).toHaveAttribute(
    'aria-label',
    /^Farfadet/,
  );
  await expect(page.locator('[data-feature="zone"]')).toHaveCount(1);

  await page.locator('[data-to-editor]').click();
  await page.locator('[data-close-draft]').click();
  await page.locator('[data-starter="campaign"]').click();
  await page.getByRole('button', { name: '+ Chapitre' }).click();
  await page.getByRole('button', { name: '+ Chapitre' }).click();
  const chapters = page.locator('[data-form="chapters"] .form-entry');
  await chapters.last().getByRole('button', { name: 'Retirer' }).click();
  await page.locator('[data-action="undo"]').click();
  await expect(chapters).toHaveCount(2);
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('[data-action="publish"]').click();
  await page.locator('.publish [data-format="install"]').click();
  await expect(page.locator('.modal.installed')).toContainText('Nouvelle campagne');
});

test('a generated scenario takes the author’s words, and a number out of range counts as the nearest @journey', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.locator('[data-entry="editor"]').click();
  await page.locator('[data-starter="generate"]').click();
  await page.getByRole('button', { name: 'Open in the editor' }).click();
  await openTab(page, 'story');
  await page.getByLabel('Title').fill('Mel’s Cellar');
  await expect(page.locator('[data-losses]')).toContainText('1 translation');

  const minutes = page.getByRole('spinbutton').last();
  await minutes.pressSequentially('1200');
  await minutes.blur();
  await expect(minutes).toHaveValue('999');

  await page.locator('.editor-writing [data-value="fr"]').click();
  await expect(page.getByLabel('Title')).toHaveValue('');
  await expect(page.getByLabel('Opening')).not.toHaveValue('');

  await page.getByLabel('Title').fill('La cave de Mel');
  await openTab(page, 'map');
  await openTab(page, 'story');
  await page.getByLabel('Title').fill('Le grenier de Mel');
  await expect(page.locator('[data-outdated]')).toContainText('The English still reads: Mel’s Cellar');

  await page.getByLabel('Another language').selectOption({ label: 'German' });
  await expect(page.getByLabel('Title')).toHaveValue('');
  await page.getByLabel('Title').fill('Mels Keller');
  await expect(page.locator('[data-save]')).toHaveAttribute('data-save', 'saved');
  await page.reload();
  await page.locator('.editor-writing [data-value="de"]').click();
  await expect(page.getByLabel('Title')).toHaveValue('Mels Keller');
});

test('box tiles snap to exits, by mouse and by keyboard, and are undone', async ({ launch }) => {
  const { page } = await launch();
  const tiles = page.locator('[data-tile]');
  await drawSmallDungeon(page);
  await use(page, 'boxTile');
  await setTool(page, 'shortCorridor');
  await stroke(page, [5, 9]);
  await setTool(page, 'deadEnd');
  await page.locator('[data-board]').focus();
  await stroke(page, [4, 9]);
  await expect(page.locator('.board-notes')).toContainText('No room for this tile here');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.locator('.board-notes')).toContainText('Joins 1 exit');
  await page.keyboard.press('Enter');
  await expect(tiles).toHaveCount(5);
  await expectPlayable(page);
  for (const key of ['Control+z', 'Control+z']) await page.keyboard.press(key);
  await expect(tiles).toHaveCount(3);
});
