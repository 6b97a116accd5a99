import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { boardAtRest } from '../../e2e/support/board.ts';
import { dismissStories } from '../../e2e/support/screens.ts';
import type { History } from '../../main/store/history.ts';
import { DATABASE_FILE } from '../../main/store/store.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { NO_BOTS } from '../../shared/dungeon/model/setup.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { inNewFolder, SEED } from '../games.ts';
import { builtApp, type Running, withElectron } from './launch.ts';

/** Saves the state as a game that people play, and leaves it open, so that the app starts at its table. */
async function leaveOpen(profile: string, state: DungeonState): Promise<string> {
  const host = new TestHost(join(profile, DATABASE_FILE), dungeonGame);
  const id = host.store.saves.create({
    game: dungeonGame.id,
    stateVersion: dungeonGame.stateVersion,
    state: { ...state, bots: NO_BOTS },
    summary: dungeonGame.summary(state),
    start: { events: [], side: 'overlord', exposed: null, seed: SEED },
  });
  await host.open(id);
  host.close();
  return id;
}

/** Runs the real app on a game in that state, with its board at rest. `readSave` is given the game once the app has ended. */
export function atTable<Value>(
  state: DungeonState,
  work: (running: Running) => Promise<Value>,
  readSave?: (history: History) => void,
): Promise<Value> {
  return inNewFolder(async (profile) => {
    const id = await leaveOpen(profile, state);
    const value = await withElectron({ app: builtApp(), profile }, async (running) => {
      await boardAtRest(running.page);
      await dismissStories(running.page);
      await boardAtRest(running.page);
      return work(running);
    });
    if (readSave) {
      const host = new TestHost(join(profile, DATABASE_FILE), dungeonGame);
      readSave(host.store.saves.open(id));
      host.close();
    }
    return value;
  });
}

/** What draws the board, and in how large a window. */
export function displayOf(page: Page): Promise<{ renderer: string; window: string }> {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.board-surface canvas');
    const gl = canvas?.getContext('webgl2') ?? canvas?.getContext('webgl');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    const renderer = gl
      ? `WebGL on ${gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)}`
      : 'canvas';
    return { renderer: `PixiJS ${renderer}`, window: `${innerWidth}×${innerHeight}` };
  });
}

/** Calls `window.onBoardDrawn` whenever the board's canvas is drawn on, whichever renderer has it. */
export function watchDrawing(page: Page): Promise<void> {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.board-surface canvas');
    const context = canvas?.getContext('webgl2') ?? canvas?.getContext('webgl') ?? canvas?.getContext('2d');
    if (!context) throw new Error('The board has no canvas.');
    const method = 'drawElements' in context ? 'drawElements' : 'drawImage';
    const draw = Reflect.get(context, method);
    Reflect.set(context, method, (...args: unknown[]) => {
      window.onBoardDrawn?.();
      return draw.apply(context, args);
    });
  });
}

declare global {
  interface Window {
    onBoardDrawn?(): void;
  }
}
