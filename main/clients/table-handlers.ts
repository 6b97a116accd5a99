import type { Handlers } from '../rpc/router.ts';
import { HOST } from '../session/table.ts';
import { pictureFor, type ViewerServices } from './viewer-handlers.ts';

type TableRoute = Exclude<Extract<keyof Handlers, `table.${string}`>, 'table.report'>;

/** The open game, from the host's own window. */
export function tableHandlers(services: ViewerServices): Pick<Handlers, TableRoute> {
  const { screens } = services;
  const { openGame } = screens;
  return {
    'table.command': ({ revision, command }) =>
      openGame.seated.table.command(openGame.seated.seat, revision, command),
    'table.undo': ({ revision, consented }) =>
      openGame.seated.table.undo(openGame.seated.seat, revision, consented),
    'table.redo': ({ revision }) => openGame.seated.table.redo(openGame.seated.seat, revision),
    'table.seat': ({ seat }) => openGame.changeSeat(seat),
    'table.log': ({ before }) => openGame.seated.table.log(openGame.seated.seat, before),
    'table.picture': (request) => pictureFor(services, openGame.seated, request),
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
    'table.point': (pointed) => {
      services.gathering.people.point(HOST, openGame.seated, pointed);
      return {};
    },
    'table.close': () => {
      openGame.close();
      return {};
    },
  };
}
