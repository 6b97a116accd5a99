import { join } from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import { board, boardAtRest, boxOf } from '../../e2e/support/board.ts';
import { DATABASE_FILE } from '../../main/store/store.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { once } from '../../shared/core/memo.ts';
import { findingsOf } from '../../shared/dungeon/authoring/editor/findings.ts';
import { extentOf, MARGIN, withMargin } from '../../shared/dungeon/authoring/editor/motion.ts';
import { fullMap, ROOM_SIDE } from '../../shared/dungeon/authoring/editor/testing/full-map.ts';
import type { ToolName } from '../../shared/dungeon/authoring/editor/tools.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Point } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { isError } from '../../shared/files/problem.ts';
import { builtApp, type Running, withElectron } from '../desktop/launch.ts';
import { inNewFolder } from '../games.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';

/** The first draft only warms the compiler up. */
const SIDES = [32, 48, 160, 512];
const PEER_SIDE = 48;
/** The smallest map then fills the board, as the others do. */
const PIXELS_A_SPACE = 32;

type Stroke = [tool: ToolName, ...places: Point[]];

/** In spaces from a room's corner. None makes an error, which would spare the later stages of the checks. */
const STROKES: Stroke[] = [
  ['terrain', [1.5, 4.5], [2.5, 4.5]],
  ['wall', [4.1, 2], [7, 2]],
  ['door', [5.7, 2.1]],
  ['monster', [2.5, 5.5]],
  ['room', [5.5, 6.5], [6.5, 7.5]],
  ['floor', [5.5, 6.5], [4.5, 6.5]],
  ['select', [2.5, 5.5], [6.5, 3.5]],
  ['erase', [1.5, 1.5], [2.5, 1.5]],
];
/** The corners of the rooms that are drawn in, from the middle of the map. */
const ROOMS: Point[] = [
  [0, 0],
  [-ROOM_SIDE, 0],
];

/** Milliseconds of processor time. */
interface Cost {
  page: number;
  script: number;
  host: number;
}

interface Sitting {
  first: Cost;
  mean: Cost;
  codes: string[];
}

async function spentSoFar(page: CDPSession, browser: CDPSession): Promise<Cost> {
  const { metrics } = await page.send('Performance.getMetrics');
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const read = (name: string): number =>
    (metrics.find((each) => each.name === name)?.value ?? Number.NaN) * 1000;
  const host = processInfo.find(({ type }) => type === 'browser')?.cpuTime ?? Number.NaN;
  return { page: read('TaskDuration'), script: read('ScriptDuration'), host: host * 1000 };
}

const combined = (a: Cost, b: Cost, factor: number): Cost => ({
  page: a.page + b.page * factor,
  script: a.script + b.script * factor,
  host: a.host + b.host * factor,
});
const NO_COST: Cost = { page: 0, script: 0, host: 0 };

/** Resolves once a stroke has been drawn, saved and checked. It does not poll, since that would count as the page's work. */
function nextRest(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    const AT_REST = [
      '[data-checks][data-current="true"]',
      '[data-save="saved"]',
      '[data-board][data-busy="false"]',
    ];
    let hasBegun = false;
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error('A stroke changed nothing, or was never saved.')),
        60_000,
      );
      const observer = new MutationObserver(() => {
        const isAtRest = AT_REST.every((selector) => document.querySelector(selector));
        hasBegun ||= !document.querySelector(AT_REST[0] ?? '');
        if (!hasBegun || !isAtRest) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      });
      observer.observe(document, {
        subtree: true,
        attributeFilter: ['data-current', 'data-save', 'data-busy'],
      });
    });
  });
}

/** Zooms in on the middle of the map, and gives the function that finds a place on the screen from there. */
async function zoomIn(page: Page, scenario: Scenario): Promise<(place: Point) => Point> {
  const area = await boxOf(board(page));
  const firstSpace = () => boxOf(page.locator('[data-first-space]'));
  await page.mouse.move(area.x + area.width / 2, area.y + area.height / 2);
  // With Control held, a gentle turn of the wheel is a pinch, which can end on any zoom.
  await page.keyboard.down('Control');
  for (let turn = 0; turn < 30; turn++) {
    const share = PIXELS_A_SPACE / (await firstSpace()).width;
    if (Math.abs(share - 1) < 0.01) break;
    await page.mouse.wheel(0, Math.max(-40, Math.min(40, -Math.log(share) * 100)));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.keyboard.up('Control');
  await boardAtRest(page);
  const { x, y, width } = await firstSpace();
  check(Math.abs(width - PIXELS_A_SPACE) < 1, `The board shows ${width} pixels to a space.`);
  const middle = (extentOf(withMargin(scenario))?.at[0] ?? 0) + scenario.floor.length / 2 - MARGIN;
  return ([across, down]) => [x + (middle + across) * width, y + (middle + down) * width];
}

async function drawOn({ page, browser }: Running, scenario: Scenario): Promise<Sitting> {
  await page.locator(`[data-draft="${scenario.id}"] .draft-face`).click();
  await board(page).waitFor();
  const onScreen = await zoomIn(page, scenario);
  const [pageSession, browserSession] = [
    await page.context().newCDPSession(page),
    await browser.newBrowserCDPSession(),
  ];
  await pageSession.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function costOf([left, top]: Point, [tool, ...places]: Stroke): Promise<Cost> {
    await page.locator(`[data-tool="${tool}"]`).click();
    const [first = [0, 0], ...rest] = places.map(([x, y]) => onScreen([left + x, top + y]));
    await page.mouse.move(...first);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const resting = nextRest(page);
    const before = await spentSoFar(pageSession, browserSession);
    await page.mouse.down();
    for (const place of rest) await page.mouse.move(...place);
    await page.mouse.up();
    await resting;
    return combined(await spentSoFar(pageSession, browserSession), before, -1);
  }

  const first = await costOf([0, 0], ['decor', [6.5, 4.5]]);
  let mean = NO_COST;
  for (const room of ROOMS) {
    for (const stroke of STROKES)
      mean = combined(mean, await costOf(room, stroke), 1 / (ROOMS.length * STROKES.length));
  }
  const codes = await page
    .locator('[data-finding]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.finding ?? ''));
  await pageSession.detach();
  await page.locator('[data-close-draft]').click();
  return { first, mean, codes };
}

function checkSaved(saved: Scenario, opened: Scenario, { codes }: Sitting): void {
  const gained = (count: (scenario: Scenario) => number): number =>
    (count(saved) - count(opened)) / ROOMS.length;
  const gains = [
    gained(({ walls }) => walls.length),
    gained(({ doors }) => doors.length),
    gained(({ monsters }) => monsters.length),
    gained(({ tiles }) => Object.keys(tiles).length),
    gained(({ floor }) => floor.join('').split('.').length) / 2,
    gained(({ terrain }) => terrain.join('').split('#').length) / 2,
  ];
  check(
    gains.every((gain) => gain === 1),
    `${saved.id} was not saved as it was drawn: ${gains}.`,
  );
  const findings = findingsOf(saved, corePack);
  check(!findings.some(isError), `${saved.id} has an error.`);
  check(
    findings.map(({ cause }) => cause.code).join() === codes.join(),
    `The checks of ${saved.id} were wrong.`,
  );
}

const sittings = once(() =>
  inNewFolder(async (profile) => {
    const maps = SIDES.map(fullMap);
    const openHost = (): TestHost => new TestHost(join(profile, DATABASE_FILE), dungeonGame);
    const before = openHost();
    for (const scenario of maps) await before.ask('editor.create', { scenario });
    before.close();

    const bySide = new Map<number, Sitting>();
    await withElectron({ app: builtApp(), profile }, async (running) => {
      await running.page.locator('[data-entry="editor"]').click();
      for (const scenario of maps) bySide.set(scenario.floor.length, await drawOn(running, scenario));
    });

    const after = openHost();
    for (const opened of maps) {
      const [saved, sitting] = [
        await after.ask('editor.get', { id: opened.id }),
        bySide.get(opened.floor.length),
      ];
      check('scenario' in saved && sitting, `${opened.id} is gone.`);
      checkSaved(saved.scenario, opened, sitting);
    }
    after.close();
    return bySide;
  }),
);

async function measure(side: number): Promise<Measurement> {
  const bySide = await sittings();
  const [large, small] = [bySide.get(side), bySide.get(PEER_SIDE)];
  check(large && small, 'A map was not drawn on.');
  const total = ({ page, host }: Cost): number => page + host;
  const notes = {
    ratio: total(large.mean) / total(small.mean),
    'ratio for the page’s script alone': large.mean.script / small.mean.script,
    'in the host': large.mean.host,
    'first stroke, which saves the draft whole': total(large.first),
  };
  return { ours: total(large.mean), peer: total(small.mean), notes };
}

export const rows: Row[] = [
  {
    name: 'edit: a stroke, drawn, saved and checked, on a full 160×160 map against 48×48',
    unit: 'ms',
    target: atMostTimesPeer(1.5),
    measure: () => measure(160),
  },
  {
    name: 'edit: the same on a full 512×512 map',
    unit: 'ms',
    target: atMostTimesPeer(3),
    measure: () => measure(512),
  },
];
