import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { BoardPick } from '../../board/props.ts';
import { useScoped } from '../play/useScoped.ts';

/** A referee's tool that is waiting for a click on the board. */
export interface Aim {
  id: string;
  label: string;
  target: 'cell' | 'tile' | 'door' | 'figure';
  /** Null if the click is not on what the tool needs, and `done` if there is nothing to send. */
  use(pick: BoardPick): Command | 'done' | null;
  missed?: boolean;
}

export interface Aiming {
  aim: Aim | null;
  setAim(aim: Aim | null): void;
  onPick: ((pick: BoardPick) => void) | null;
}

/** A tool is put down when the seat changes, as it may name something secret. */
export function useAim(seat: string, send: (command: Command) => void): Aiming {
  const [aim, setAim] = useScoped<Aim>(seat);

  function fire(armed: Aim, pick: BoardPick): void {
    const outcome = armed.use(pick);
    setAim(outcome ? null : { ...armed, missed: true });
    if (outcome && outcome !== 'done') send(outcome);
  }

  return { aim, setAim, onPick: aim && ((pick) => fire(aim, pick)) };
}
