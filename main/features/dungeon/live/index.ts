import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { deskDungeon, onSheet, wholeDungeon } from '../../../../shared/dungeon/live/standing.ts';
import { message } from '../../../../shared/dungeon/model/messages/index.ts';
import type { DungeonState } from '../../../../shared/dungeon/model/state.ts';
import { monsterById, sheetOf } from '../../../../shared/dungeon/rules/referee/monster.ts';
import { mayPeek, type Seat, seatNamed } from '../../../../shared/dungeon/rules/seats.ts';
import type { liveRoutes } from '../../../../shared/routes/live.ts';
import { Refusal, refuse } from '../../../rpc/refusal.ts';
import type { HandlersOf } from '../../feature.ts';
import type { DungeonServices } from '../services.ts';

export function liveHandlers({ openGame }: DungeonServices): HandlersOf<typeof liveRoutes> {
  function refereed(): { state: DungeonState; seat: Seat } {
    const { table, seat: name } = openGame.seated;
    if (table.game.id !== dungeonGame.id) refuse('host.noGame');
    const [state, seat] = [table.head.state as DungeonState, seatNamed(name)];
    if (!mayPeek(state, seat)) throw new Refusal(message('refuse.noPeeking'));
    return { state, seat };
  }

  return {
    'live.dungeon': () => {
      const { state, seat } = refereed();
      if (!seat.seesSecrets) return null;
      const game = onSheet(state);
      return { standing: deskDungeon(game), whole: wholeDungeon(game) };
    },
    'live.pack': () => refereed().state.setup.pack,
    'live.monster': ({ figureId }) => {
      const { state } = refereed();
      const monster = monsterById(state, figureId);
      if (!monster) throw new Refusal(message('refuse.noFigure'));
      return sheetOf(state, monster);
    },
  };
}
