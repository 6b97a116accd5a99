// All that the shell loads only once its window is open.
export { dungeonGame } from '../../shared/dungeon/game.ts';
export { createHost } from '../app.ts';
