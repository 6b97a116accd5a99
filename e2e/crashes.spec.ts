import type { Page } from '@playwright/test';
import { expect, type RunningApp, test } from './support/app.ts';
import { openStill } from './support/arena.ts';
import { activateFirstHero, startTwoRooms } from './support/board-scenario.ts';
import { lookAlike } from './support/likeness.ts';
import { playUntil, startRelic } from './support/relic.ts';
import { dismissStories, lowerCurtain, tableRoot } from './support/screens.ts';

/** Playwright cannot follow a page through a crash, so these go through the window that holds it. */
async function windowOf({ electron }: RunningApp, page: Page) {
  const contents = await (await electron.browserWindow(page)).getProperty('webContents');
  await contents.evaluate((own) => {
    // From its first moment, each new page notes every seat that it shows.
    const watch = `window.seats = new Set();
      const look = () => seats.add(document.querySelector('[data-revision]')?.dataset.seat);
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      void look()`;
    own.on('did-navigate', () => own.mainFrame.executeJavaScript(watch));
  });
  const read = (code: string) => contents.evaluate((own, text) => own.executeJavaScript(text), code);
  return {
    crash: () =>
      contents.evaluate(
        (own) =>
          new Promise<void>((resolve) => {
            own.once('did-finish-load', () => resolve());
            process.kill(own.getOSProcessId(), 'SIGKILL');
          }),
      ),
    seats: () => read('[...seats].filter(Boolean)'),
    /** The seat, and all that the board says that it holds. */
    board: () =>
      read(`(() => {
        const { seat } = document.querySelector('[data-revision]')?.dataset ?? {};
        const pieces = document.querySelectorAll('[data-board] [aria-label], .relic-mirror *');
        return [seat, ...[...pieces].map((piece) => piece.ariaLabel ?? piece.textContent)];
      })()`),
  };
}

async function openHeroesWindow({ electron, page }: RunningApp): Promise<Page> {
  await page.locator('[data-screens]').click();
  const opening = electron.waitForEvent('window');
  await page.locator('[data-open-audience="window"]').click();
  const television = await opening;
  await television.emulateMedia({ reducedMotion: 'reduce' });
  await expect(tableRoot(television)).toBeVisible();
  await dismissStories(television);
  await page.keyboard.press('Escape');
  return television;
}

const canvasOf = (page: Page) => page.locator('canvas').first();

/** What befalls the board's WebGL context from now on. */
async function watchContext(page: Page): Promise<() => Promise<string[]>> {
  const events = await canvasOf(page).evaluateHandle((canvas) => {
    const heard: string[] = [];
    for (const name of ['webglcontextlost', 'webglcontextrestored']) {
      canvas.addEventListener(name, () => heard.push(name));
    }
    return heard;
  });
  return () => events.jsonValue();
}

const pictureOf = (page: Page): Promise<Buffer> => canvasOf(page).screenshot({ animations: 'disabled' });

async function pictureAtRest(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  for (let last = await pictureOf(page); ; ) {
    const next = await pictureOf(page);
    if (next.equals(last)) return next;
    last = next;
  }
}

const GAMES = {
  dungeon: {
    openSeats: ['table', 'party'],
    async start(page: Page) {
      await startTwoRooms(page);
      await activateFirstHero(page);
    },
  },
  Relic: {
    openSeats: ['table', 'screen'],
    async start(page: Page) {
      await startRelic(page, ['person', 'person']);
      await playUntil(page, (asking) => asking === 'relic.ask.move');
    },
  },
};

for (const [game, { start, openSeats }] of Object.entries(GAMES)) {
  test(`both windows of a ${game} game outlive their WebGL contexts and their renderers @journey`, async ({
    launch,
  }) => {
    const app = await openStill(launch, { flags: ['--ignore-gpu-blocklist'] });
    await start(app.page);
    const pages = [app.page, await openHeroesWindow(app)];
    // The laptop has become the overlord's, who now turns it back to the heroes.
    if (game === 'dungeon') await lowerCurtain(app.page);

    await test.step('the graphics process dies, and each board is drawn again as it was', async () => {
      const pictures = await Promise.all(pages.map(pictureAtRest));
      const contexts = await Promise.all(pages.map(watchContext));
      await app.electron.evaluate(({ app: own }) => {
        for (const { type, pid } of own.getAppMetrics()) if (type === 'GPU') process.kill(pid, 'SIGKILL');
      });
      for (const [index, page] of pages.entries()) {
        await expect.poll(contexts[index]).toEqual(['webglcontextlost', 'webglcontextrestored']);
        await expect.poll(async () => lookAlike(await pictureOf(page), pictures[index])).toBe(true);
      }
    });

    const windows = await Promise.all(pages.map((page) => windowOf(app, page)));
    const boards = await Promise.all(windows.map(({ board }) => board()));
    await app.page.locator('[data-curtain]').click();
    await app.page.locator('[data-confirm]').click();
    await expect(tableRoot(app.page)).not.toHaveAttribute('data-seat', 'table');

    for (const [index, window] of windows.entries()) {
      await test.step(`the ${openSeats[index]} window crashes, and shows its board and no other`, async () => {
        expect(boards[index].length).toBeGreaterThan(3);
        await window.crash();
        await expect.poll(window.board).toEqual(boards[index]);
        expect(await window.seats()).toEqual([openSeats[index]]);
      });
    }
  });
}
