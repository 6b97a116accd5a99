import type { DungeonSetup } from '../../shared/dungeon/model/setup.ts';
import type { ReplyOf, Settings } from '../../shared/protocol.ts';
import type { guestRoutes } from '../../shared/routes/seats.ts';
import { campaignHandlers } from '../features/campaign/index.ts';
import { editorHandlers } from '../features/editor/index.ts';
import { libraryHandlers } from '../features/library/index.ts';
import { packHandlers } from '../features/packs/index.ts';
import { playtestHandlers } from '../features/playtest/index.ts';
import { OTHER_GAMES, relicHandlers } from '../features/relic/index.ts';
import { Network } from '../lan/network.ts';
import type { Store } from '../store/store.ts';
import { connectAudience } from './audience.ts';
import { companyHandlers, type SecondWindow } from './company.ts';
import { faultReport } from './fault-report.ts';
import { Guests } from './guests.ts';
import type { HostedGame } from './hosted-game.ts';
import { Library } from './library.ts';
import { Packs } from './packs.ts';
import { Reception } from './reception.ts';
import { hostMessage, refuse } from './refusal.ts';
import { createRouter, type Fault, type Handlers, type Router, reasonFor } from './router.ts';
import { Screens } from './screens.ts';
import type { SeedSource } from './seeds.ts';
import type { SettingsKeeper } from './settings.ts';
import { SHIPPED_SCENARIO_FILES } from './shipped-scenarios.ts';
import { tableHandlers } from './table-handlers.ts';
import type { Send } from './viewer.ts';
import { type Connection, greeting, type Hall } from './viewer-handlers.ts';

export interface HostParts {
  version: string;
  store: Store;
  settings: SettingsKeeper;
  dungeon: HostedGame<DungeonSetup>;
  seeds: SeedSource;
  /** The built renderer, which guests are served. */
  rendererFolder: string;
  /** Reaches the host's own window. */
  notify: Send;
  /** Only the desktop has the rest. */
  onSettings?(settings: Settings): void;
  takeFiles?(): ReplyOf<'app.takeFiles'>;
  keepAwake?(wanted: boolean): void;
  secondWindow?: SecondWindow;
}

export interface Host {
  /** For the host's own window, which may ask for anything. */
  request: Router;
  connectAudience(send: Send): Connection;
  network: Network;
  /** Stops the bots and the network. The store may then be closed. */
  close(): void;
}

/** Everything that a screen may ask for, with no knowledge of how the request travels. */
export function createHost(parts: HostParts): Host {
  const { version, store, settings, dungeon, seeds, notify, secondWindow, keepAwake } = parts;
  let lastReport: object | null = null;

  function keepReport(fault: Fault): void {
    console.error(fault.error);
    store.alarm.ringIfDamage(fault.error);
    lastReport = faultReport(fault, version, room.evidence());
  }

  function onFault(fault: Fault): void {
    keepReport(fault);
    notify({ kind: 'trouble', refusal: reasonFor(fault.error) ?? hostMessage('host.otherFault') });
  }

  const screens = new Screens({ store, games: [dungeon, ...OTHER_GAMES], seeds, notify, onFault });
  const { room } = screens;
  const packs = new Packs(store);
  const library = new Library(SHIPPED_SCENARIO_FILES, store, packs);
  const services = { store, room, library, packs, settings };
  const hall: Hall = { version, settings, library, screens, onFault };
  const reception = new Reception(hall, new Guests(store.preferences));
  const network = new Network(reception, parts.rendererFolder);
  const company = companyHandlers({ screens, reception, network, secondWindow, notify, keepAwake });

  const handlers: Omit<Handlers, keyof typeof guestRoutes> = {
    ...packHandlers(services),
    ...libraryHandlers(services),
    ...campaignHandlers(services),
    ...editorHandlers(services),
    ...playtestHandlers(services),
    ...relicHandlers(services),
    ...tableHandlers(hall),
    ...company,
    'app.start': async () => {
      notify({ kind: 'pace', pace: screens.bots.pace });
      await company['company.refresh']({});
      screens.setHostReady(null);
      return { ...greeting(hall, 'host'), table: room.resume() };
    },
    'app.takeFiles': () => parts.takeFiles?.() ?? [],
    'settings.set': (changes) => {
      const changed = settings.set(changes);
      parts.onSettings?.(changed);
      return changed;
    },
    'saves.list': () => store.saves.list(),
    'saves.open': ({ id }) => room.open(id),
    'saves.delete': ({ id }) => {
      room.delete(id);
      return {};
    },
    'dungeon.create': ({ scenarioId, ...choices }) =>
      room.create(dungeon, { ...choices, scenario: library.scenario(scenarioId), pack: packs.current }),
    'table.report': () => ({ text: JSON.stringify(lastReport ?? refuse('host.noReport'), null, 2) }),
  };

  return {
    request: createRouter(handlers, (fault) => {
      keepReport(fault);
      return hostMessage('host.fault');
    }),
    connectAudience: (send) => connectAudience(hall, send, () => secondWindow?.close()),
    network,
    close() {
      screens.close();
      network.close();
    },
  };
}
