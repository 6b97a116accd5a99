import { PROTOCOL_VERSION, type ReplyOf, type RequestOf } from '../../shared/protocol.ts';
import type { Ping, ScreenKind } from '../../shared/routes/seats.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { hostMessage, refuse } from '../rpc/refusal.ts';
import { createRouter, type Fault, type Handlers, type Router } from '../rpc/router.ts';
import type { SeatedTable } from '../session/open-game.ts';
import type { SettingsKeeper } from '../store/settings.ts';
import type { Gathering } from './gathering.ts';
import type { Screens } from './screens.ts';
import type { Viewer } from './viewer.ts';

/** What serving any screen takes. */
export interface ViewerServices {
  version: string;
  settings: SettingsKeeper;
  pictures: Pictures;
  screens: Screens;
  gathering: Gathering;
  onFault(fault: Fault): void;
}

/** One screen's link to the host. Its transport calls `end` once the screen is gone. */
export interface Connection {
  request: Router;
  end(): void;
  /** Its link has turned out to be slow. */
  onSlow?(): void;
}

/** A picture crosses a slow link in slices of this size, and steps pass between them. */
export const PICTURE_SLICE = 48 * 2 ** 10;

export async function pictureFor(
  { pictures }: ViewerServices,
  { table, seat }: SeatedTable,
  { id, from }: RequestOf<'table.picture'>,
): Promise<ReplyOf<'table.picture'>> {
  const cut = table.game.picture(table.head.state, seat, id);
  const whole = (cut && (await pictures.cut(cut))) ?? refuse('host.noSuchPicture');
  const bytes = from === undefined ? whole : whole.subarray(from, from + PICTURE_SLICE);
  return { bytes: new Uint8Array(bytes), size: whole.length };
}

export function greeting(services: ViewerServices, screen: ScreenKind): Omit<ReplyOf<'app.start'>, 'table'> {
  return { protocol: PROTOCOL_VERSION, version: services.version, screen, settings: services.settings.get() };
}

interface ScreenRules {
  screen: ScreenKind;
  /** Who its pings are from. */
  signature(): Pick<Ping, 'name' | 'colour'>;
  onGreeting?(): void;
  ownHandlers: Partial<Handlers>;
}

/** The allow-list: a screen that is not the host's reaches these routes, and its own few. */
export function viewerRouter(services: ViewerServices, viewer: Viewer, rules: ScreenRules): Router {
  const { screens } = services;
  const handlers: Partial<Handlers> = {
    'app.start': () => {
      viewer.send({ kind: 'pace', pace: screens.bots.pace });
      rules.onGreeting?.();
      return { ...greeting(services, rules.screen), table: viewer.look() };
    },
    'table.command': ({ revision, command }) => viewer.command(revision, command),
    'table.undo': ({ revision }) => ({ table: viewer.undo(revision) }),
    'table.log': ({ before }) => viewer.place.table.log(viewer.place.seat, before),
    'table.picture': (request) => pictureFor(services, viewer.place, request),
    'table.ready': ({ revision }) => {
      viewer.setReady(revision);
      screens.bots.wake();
      return {};
    },
    'table.ping': ({ place }) => {
      if (!viewer.findPlace()) refuse('host.notSeated');
      screens.ping({ place, ...rules.signature() });
      return {};
    },
    'table.point': (pointed) => {
      services.gathering.people.point(viewer.place.author, viewer.place, pointed);
      return {};
    },
    ...rules.ownHandlers,
  };
  return guardedRouter(services, handlers);
}

/** The host is told of a fault, and the screen that ran into it no more than that there was one. */
export function guardedRouter(services: ViewerServices, handlers: Partial<Handlers>): Router {
  return createRouter(handlers, (fault) => {
    services.onFault(fault);
    return hostMessage('host.guestFault');
  });
}
