import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, mergeTests } from '@playwright/test';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import { test as withDisplay } from '../support/app.ts';
import { type Driver, driveFirefox, driveWebKit } from '../support/drivers.ts';
import { LOOPBACK } from '../support/loopback.ts';
import { test as withServe } from '../support/served.ts';

const test = mergeTests(withDisplay, withServe);
const HERO = 'mordrog';
/** A floor of stone has thousands. A board that failed to paint has its background's few. */
const LEAST_COLOURS = 1000;

function handsOn({ send }: Driver) {
  const run = (script: string, ...args: unknown[]) => send('run', { script, args });

  async function boxOf(selector: string): Promise<DOMRect> {
    const find = () =>
      run(
        'const e = document.querySelector(arguments[0]); return e && e.getBoundingClientRect().toJSON()',
        selector,
      );
    await expect.poll(find, { message: selector, timeout: 60_000 }).not.toBeNull();
    return find() as Promise<DOMRect>;
  }

  async function click(selector: string): Promise<void> {
    const { x, y, width, height } = await boxOf(selector);
    const move = { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const actions = [
      move,
      { type: 'pause', duration: 500 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await send('act', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  async function type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await send('act', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
  return { run, boxOf, click, type };
}

async function coloursIn(picture: Buffer, { x, y, width, height }: DOMRect): Promise<number> {
  const brush = createCanvas(width, height).getContext('2d');
  brush.drawImage(await loadImage(picture), -x, -y);
  return new Set(new Uint32Array(brush.getImageData(0, 0, width, height).data.buffer)).size;
}

for (const [name, drive] of Object.entries({ Firefox: driveFirefox, WebKit: driveWebKit })) {
  test(`a guest in ${name} takes a seat, sees the board, walks and chats`, async ({
    serve,
    folder,
  }, testInfo) => {
    const host = await (await serve()).connect();
    const heard = (kind: string) => host.notices.findLast((notice) => notice.kind === kind);
    await host.ask('dungeon.create', {
      scenarioId: 'tutorial',
      level: 1,
      party: [HERO, 'silhouette'].map((hero) => ({ hero, items: ['sword'] })),
      options: DEFAULT_OPTIONS,
    });
    await host.ask('company.invite', { address: LOOPBACK });

    const profile = join(folder, 'browser');
    mkdirSync(profile);
    const driver = await drive(profile);
    const { run, boxOf, click, type } = handsOn(driver);
    const photograph = async (): Promise<Buffer> =>
      Buffer.from(String(await driver.send('photograph')), 'base64');
    console.log(`${name} ${driver.version}`);
    try {
      await driver.send('resize', { width: 1280, height: 800 });
      await driver.send('open', { url: heard('company').company.invitation.link });
      await click('[data-name]');
      await run(`for (const kind of ['error', 'unhandledrejection'])
        addEventListener(kind, (event) => document.body.setAttribute('data-error', event.message || event.reason))`);
      await type('ana');
      await click(`[data-role="${HERO}"]`);
      await click('[data-ask]');
      await expect.poll(() => heard('company').company.guests).toMatchObject([{ name: 'ana' }]);
      await host.ask('company.seat', { id: heard('company').company.guests[0].id, roles: [HERO] });

      await click('.action-bar [data-command="activate"]');
      await click('[data-pending="false"] [data-action="run"]');
      await expect.poll(() => host.table?.view.turn?.action).toBe('run');
      const before = host.table.view.figures[0].cells;
      await click('[data-pending="false"] [data-board][data-busy="false"] [data-offer="move"]');
      await expect.poll(() => host.table.view.figures[0].cells).not.toEqual(before);
      const board = await boxOf('[data-pending="false"] [data-board][data-busy="false"]');
      expect(await coloursIn(await photograph(), board)).toBeGreaterThan(LEAST_COLOURS);

      await host.ask('chat.say', { channel: 'all', text: 'Welcome' });
      await boxOf('[data-unread]');
      await click('[data-chat]');
      await click('.chat-panel input');
      await type('thanks');
      await click('[data-say]');
      await boxOf('.chat-line + .chat-line');
      expect(await run(`return document.body.getAttribute('data-error')`)).toBeNull();
    } finally {
      await photograph().then(
        (picture) => writeFileSync(testInfo.outputPath('guest.png'), picture),
        () => {},
      );
      await driver.quit();
      host.close();
    }
  });
}
