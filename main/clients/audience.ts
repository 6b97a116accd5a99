import { refuse } from '../rpc/refusal.ts';
import type { Table } from '../session/table.ts';
import { AUDIENCE } from './people.ts';
import { type Place, type Send, Viewer } from './viewer.ts';
import { type Connection, type ViewerServices, viewerRouter } from './viewer-handlers.ts';

/** Seats a second screen, such as a television. It has no more rights than a guest, but may pace the bots. */
export function connectAudience(services: ViewerServices, send: Send, close: () => void): Connection {
  const { screens, gathering } = services;
  let curtain: { table: Table; seat: string } | null = null;

  function findPlace(): Place | null {
    const { table } = screens.openGame;
    if (!table) return null;
    return {
      table,
      seat: curtain?.table === table ? curtain.seat : table.game.audienceSeat,
      author: AUDIENCE,
    };
  }

  const viewer = new Viewer(send, findPlace);
  const listener = { id: () => AUDIENCE, send };
  screens.add(viewer);
  const request = viewerRouter(services, viewer, {
    screen: 'audience',
    signature: () => ({ name: null, colour: null }),
    onGreeting() {
      curtain = null;
      gathering.greet(listener);
    },
    ownHandlers: {
      'table.seat': ({ seat }) => {
        const { table } = viewer.place;
        const { audienceSeat, audienceCurtains = [] } = table.game;
        if (seat !== audienceSeat && !audienceCurtains.includes(seat)) refuse('host.notAllowed');
        curtain = { table, seat };
        return viewer.look() ?? refuse('host.noGame');
      },
      'audience.close': () => {
        close();
        return {};
      },
      'table.pace': (pace) => {
        screens.bots.setPace(pace);
        return {};
      },
    },
  });
  function end(): void {
    gathering.people.remove(listener);
    screens.remove(viewer);
  }
  return { request, end };
}
