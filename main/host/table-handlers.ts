import type { Handlers } from './router.ts';
import { type Hall, pictureFor } from './viewer-handlers.ts';

type TableRoute = Exclude<Extract<keyof Handlers, `table.${string}`>, 'table.report'>;

/** The open game, from the host's own window. */
export function tableHandlers(hall: Hall): Pick<Handlers, TableRoute> {
  const { screens } = hall;
  const { room } = screens;
  return {
    'table.command': ({ revision, command }) =>
      room.sitting.table.command(room.sitting.seat, revision, command),
    'table.undo': ({ revision, consented }) =>
      room.sitting.table.undo(room.sitting.seat, revision, consented),
    'table.redo': ({ revision }) => room.sitting.table.redo(room.sitting.seat, revision),
    'table.seat': ({ seat }) => room.changeSeat(seat),
    'table.log': ({ before }) => room.sitting.table.log(room.sitting.seat, before),
    'table.picture': ({ id }) => pictureFor(hall, room.sitting, id),
    'table.ready': ({ revision }) => {
      screens.setHostReady(revision);
      return {};
    },
    'table.pace': (pace) => {
      screens.bots.setPace(pace);
      return {};
    },
    'table.ping': ({ place }) => {
      screens.ping({ place, name: null, colour: null });
      return {};
    },
    'table.close': () => {
      room.close();
      return {};
    },
  };
}
