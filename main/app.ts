import type { ReplyOf, Settings } from '../shared/protocol.ts';
import type { guestRoutes } from '../shared/routes/seats.ts';
import { connectAudience } from './clients/audience.ts';
import { Gathering } from './clients/gathering.ts';
import { type Channel, GuestConnections } from './clients/guest-connections.ts';
import { Screens } from './clients/screens.ts';
import { tableHandlers } from './clients/table-handlers.ts';
import type { Send } from './clients/viewer.ts';
import { type Connection, greeting, type ViewerServices } from './clients/viewer-handlers.ts';
import { archiveHandlers } from './features/archive/index.ts';
import { dungeonEntry } from './features/dungeon/entry.ts';
import { dungeonFeatures } from './features/dungeon/index.ts';
import type { Services } from './features/feature.ts';
import { relicHandlers } from './features/relic/index.ts';
import { replayHandlers } from './features/replay/index.ts';
import { GAMES } from './games.ts';
import { Waits } from './jobs/waits.ts';
import { companyHandlers, type SecondWindow } from './lan/company-handlers.ts';
import { Network } from './lan/network.ts';
import { Pictures } from './pictures/pictures.ts';
import { faultReport } from './rpc/fault-report.ts';
import { hostMessage, refuse } from './rpc/refusal.ts';
import { createRouter, type Fault, type Handlers, type Router, reasonFor } from './rpc/router.ts';
import type { Thinker } from './session/bots.ts';
import type { HostedGame } from './session/hosted-game.ts';
import type { SeedSource } from './session/seeds.ts';
import { PictureFiles } from './store/picture-files.ts';
import type { SettingsKeeper } from './store/settings.ts';
import type { Store } from './store/store.ts';
import { ThinkingThread } from './thinking/thinking-thread.ts';

/** After these, guests who are in a campaign's town are shown it afresh. */
const MAY_CHANGE_TOWN = /^(campaign|roster|archive)\.|^saves\.delete$/;

export interface HostParts {
  version: string;
  store: Store;
  settings: SettingsKeeper;
  /** Played in place of the dungeon game, so that a test can give the host a simpler or a faulty one. */
  dungeon?: HostedGame;
  /** Stands in for the thread on which bots think, so that a test can choose when they answer. */
  thinker?: Thinker;
  seeds: SeedSource;
  /** The built renderer, which guests are served. */
  rendererFolder: string;
  /** Reaches the host's own window. */
  notify: Send;
  /** Where the host plays in a browser: its tab, or null while that is closed. */
  hostTab?(): Channel | null;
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
  /** Opens the game that was last open, without waiting for the host's window. */
  resume(): void;
  /** The host's tab has closed, or its link has turned out to be slow. */
  onHostTab(): void;
  /** Stops the bots and the network. The store may then be closed. */
  close(): void;
}

/** Everything that a screen may ask for, with no knowledge of how the request travels. */
export function createHost(parts: HostParts): Host {
  const {
    version,
    store,
    settings,
    dungeon = dungeonEntry.game,
    seeds,
    notify,
    secondWindow,
    keepAwake,
  } = parts;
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

  const isHostSlow = (): boolean => (parts.hostTab ? (parts.hostTab()?.isSlow() ?? true) : false);
  const games = GAMES.map((entry) => (entry === dungeonEntry ? dungeon : entry.game));
  const thinking = new ThinkingThread();
  const { thinker = thinking } = parts;
  const screens = new Screens({ store, games, seeds, thinker, notify, onFault, isHostSlow });
  const { openGame } = screens;
  const pictures = new Pictures(new PictureFiles(store.database));
  const waits = new Waits((job) => notify({ kind: 'job', job }));
  const services: Services = { games: GAMES, store, openGame, pictures, settings, waits };
  const dungeonSide = dungeonFeatures(services, dungeon);
  const gathering = new Gathering({
    screens,
    preferences: store.preferences,
    towns: dungeonSide.towns,
    notify,
    isHostHere: () => parts.hostTab?.() !== null,
  });
  const viewerServices: ViewerServices = { version, settings, pictures, screens, gathering, onFault };
  const connections = new GuestConnections(viewerServices);
  const network = new Network(connections, store.preferences, parts.rendererFolder);
  const company = companyHandlers({
    screens,
    gathering,
    connections,
    network,
    secondWindow,
    notify,
    keepAwake,
  });

  const handlers: Omit<Handlers, keyof typeof guestRoutes> = {
    ...dungeonSide.handlers,
    ...archiveHandlers(services, dungeonSide.archives),
    ...replayHandlers(services),
    ...relicHandlers(services),
    ...tableHandlers(viewerServices),
    ...company,
    'app.start': async () => {
      notify({ kind: 'pace', pace: screens.bots.pace });
      await company['company.refresh']({});
      screens.setHostReady(null);
      waits.tellAgain();
      gathering.greet(gathering.hostWindow);
      return { ...greeting(viewerServices, 'host'), table: openGame.resume() };
    },
    'app.takeFiles': () => parts.takeFiles?.() ?? [],
    'jobs.cancel': () => {
      waits.cancel();
      return {};
    },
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
    'table.report': () => ({ text: JSON.stringify(lastReport ?? refuse('host.noReport'), null, 2) }),
  };

  const router = createRouter(handlers, (fault) => {
    keepReport(fault);
    return hostMessage('host.fault');
  });

  return {
    async request(route, payload) {
      const result = await router(route, payload);
      if (typeof route === 'string' && MAY_CHANGE_TOWN.test(route)) gathering.refreshTown();
      return result;
    },
    connectAudience: (send) => connectAudience(viewerServices, send, () => secondWindow?.close()),
    network,
    resume: () => void openGame.resume(),
    onHostTab: () => screens.afterChange(),
    close() {
      waits.close();
      screens.close();
      thinking.close();
      network.close();
    },
  };
}
