import { dungeonGame } from '../../game.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonState } from '../../model/state.ts';
import { applyWithShortcuts } from '../index.ts';

const withoutShortcuts = ({ march: _march, monsterRun: _run, ...state }: DungeonState): DungeonState => state;

/** The ordinary commands that a shortcut stands for, and the state that they give when a player sends them one by one. */
export function replayed(before: DungeonState, seat: string, shortcut: Command) {
  const commands: Command[] = [];
  let state = before;
  applyWithShortcuts(before, seat, shortcut, (current, by, command) => {
    const outcome = dungeonGame.apply(withoutShortcuts(current), by, command);
    if (!outcome.ok) return outcome;
    const byHand = dungeonGame.apply(state, by, command);
    if (!byHand.ok) throw new Error(`By hand, ${command.type} is refused: ${byHand.refusal.key}`);
    commands.push(command);
    state = byHand.state;
    return outcome;
  });
  return { commands, state };
}
