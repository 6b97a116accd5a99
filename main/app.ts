import type { DungeonSetup } from '../shared/dungeon/model/setup.ts';
import type { ReplyOf, Settings } from '../shared/protocol.ts';
import type { guestRoutes } from '../shared/routes/seats.ts';
import { connectAudience } from './clients/audience.ts';
import { GuestConnections } from './clients/guest-connections.ts';
import { Guests } from './clients/guests.ts';
import { Screens } from './clients/screens.ts';
import { tableHandlers } from './clients/table-handlers.ts';
import type { Send } from './clients/viewer.ts';
import { type Connection, greeting, type ViewerServices } from './clients/viewer-handlers.ts';
import { campaignHandlers } from './features/dungeon/campaign/index.ts';
import { editorHandlers } from './features/dungeon/editor/index.ts';
import { libraryHandlers } from './features/dungeon/library/index.ts';
import { Library } from './features/dungeon/library/library.ts';
import { SHIPPED_SCENARIO_FILES } from './features/dungeon/library/shipped-scenarios.ts';
import { packHandlers } from './features/dungeon/packs/index.ts';
import { Packs } from './features/dungeon/packs/packs.ts';
import { playtestHandlers } from './features/dungeon/playtest/index.ts';
import { OTHER_GAMES, relicHandlers } from './features/relic/index.ts';
import { companyHandlers, type SecondWindow } from './lan/company-handlers.ts';
import { Network } from './lan/network.ts';
import { faultReport } from './rpc/fault-report.ts';
import { hostMessage, refuse } from './rpc/refusal.ts';
import { createRouter, type Fault, type Handlers, type Router, reasonFor } from './rpc/router.ts';
import type { HostedGame } from './session/hosted-game.ts';
import type { SeedSource } from './session/seeds.ts';
import type { SettingsKeeper } from './store/settings.ts';
import type { Store } from './store/store.ts';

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
    lastReport = faultReport(fault, version, openGame.evidence());
  }

  function onFault(fault: Fault): void {
    keepReport(fault);
    notify({ kind: 'trouble', refusal: reasonFor(fault.error) ?? hostMessage('host.otherFault') });
  }

  const screens = new Screens({ store, games: [dungeon, ...OTHER_GAMES], seeds, notify, onFault });
  const { openGame } = screens;
  const packs = new Packs(store);
  const library = new Library(SHIPPED_SCENARIO_FILES, store, packs);
  const services = { store, openGame, library, packs, settings };
  const viewerServices: ViewerServices = { version, settings, library, screens, onFault };
  const connections = new GuestConnections(viewerServices, new Guests(store.preferences));
  const network = new Network(connections, parts.rendererFolder);
  const company = companyHandlers({ screens, connections, network, secondWindow, notify, keepAwake });

  const handlers: Omit<Handlers, keyof typeof guestRoutes> = {
    ...packHandlers(services),
    ...libraryHandlers(services),
    ...campaignHandlers(services),
    ...editorHandlers(services),
    ...playtestHandlers(services),
    ...relicHandlers(services),
    ...tableHandlers(viewerServices),
    ...company,
    'app.start': async () => {
      notify({ kind: 'pace', pace: screens.bots.pace });
      await company['company.refresh']({});
      screens.setHostReady(null);
      return { ...greeting(viewerServices, 'host'), table: openGame.resume() };
    },
    'app.takeFiles': () => parts.takeFiles?.() ?? [],
    'settings.set': (changes) => {
      const changed = settings.set(changes);
      parts.onSettings?.(changed);
      return changed;
    },
    'saves.list': () => store.saves.list(),
    'saves.open': ({ id }) => openGame.open(id),
    'saves.delete': ({ id }) => {
      openGame.delete(id);
      return {};
    },
    'dungeon.create': ({ scenarioId, ...choices }) =>
      openGame.create(dungeon, { ...choices, scenario: library.scenario(scenarioId), pack: packs.current }),
    'table.report': () => ({ text: JSON.stringify(lastReport ?? refuse('host.noReport'), null, 2) }),
  };

  return {
    request: createRouter(handlers, (fault) => {
      keepReport(fault);
      return hostMessage('host.fault');
    }),
    connectAudience: (send) => connectAudience(viewerServices, send, () => secondWindow?.close()),
    network,
    close() {
      screens.close();
      network.close();
    },
  };
}
