import type { ReplyOf, Route } from '../../shared/protocol.ts';
import { PROTOCOL_VERSION } from '../../shared/protocol-version.ts';
import type { Router } from '../rpc/router.ts';
import { rememberedSave } from '../store/open-save.ts';
import { Records } from '../store/records.ts';
import type { SettingsKeeper } from '../store/settings.ts';
import type { Store } from '../store/store.ts';

export interface EarlyParts {
  version: string;
  store: Store;
  settings: SettingsKeeper;
  takeFiles(): ReplyOf<'app.takeFiles'>;
  /** Loads the rules and all the features, which blocks this thread. It is called once. */
  startHost(): Promise<Router>;
}

type Answers = { [Name in Route]?: () => ReplyOf<Name> };

/** What the home screen asks. There are none if it would show a game or a campaign, which only the rules can read. */
function homeAnswers({ version, store, settings, takeFiles }: EarlyParts): Answers {
  const hasCampaign = !new Records(store.database, 'campaigns').isEmpty();
  if (hasCampaign || rememberedSave(store.preferences) !== null) return {};
  return {
    'app.start': () => ({
      protocol: PROTOCOL_VERSION,
      version,
      screen: 'host',
      settings: settings.get(),
      table: null,
    }),
    'app.takeFiles': takeFiles,
    'saves.list': () => store.saves.list(),
    'campaign.begun': () => [],
  };
}

/** Answers the home screen without loading the host. The first request for anything else starts it, and it then gets them all. */
export function earlyRouter(parts: EarlyParts): Router {
  let host: Promise<Router> | undefined;
  let isGreeted = false;

  async function start(): Promise<Router> {
    const router = await parts.startHost();
    // The host tells a window that greets it about the guests and the bots.
    if (isGreeted) await router('app.start', {});
    return router;
  }

  function answerEarly(route: unknown): unknown {
    try {
      const answers = homeAnswers(parts);
      return Object.hasOwn(answers, String(route)) ? answers[route as Route]?.() : undefined;
    } catch {
      // The host will meet the same fault, and has the words for it.
      return undefined;
    }
  }

  return async (route, payload) => {
    const value = host ? undefined : answerEarly(route);
    if (value !== undefined) {
      isGreeted ||= route === 'app.start';
      return { ok: true, value };
    }
    host ??= start();
    return (await host)(route, payload);
  };
}
