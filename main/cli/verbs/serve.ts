import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { productName, version } from '../../../package.json';
import { formatText } from '../../../shared/core/format.ts';
import type { Message } from '../../../shared/core/message.ts';
import { type Language, textIn } from '../../../shared/core/text.ts';
import { type HostMessageKey, hostMessages } from '../../../shared/host-messages.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/serve.ts';
import * as fr from '../../../shared/locales/fr/cli/serve.ts';
import { inUrl, LOOPBACK } from '../../lan/addresses.ts';
import { type Front, readFront } from '../../lan/front.ts';
import { hostMessage, Refusal } from '../../rpc/refusal.ts';
import { fixedSeeds, randomSeeds, SEED_LIMIT } from '../../session/seeds.ts';
import { BackupKeeper } from '../../store/backups/keeper.ts';
import { failureOf } from '../../store/failures.ts';
import { SettingsKeeper } from '../../store/settings.ts';
import { DATABASE_FILE, openStore, type Store } from '../../store/store.ts';
import { describeLoss } from '../../store/store-failure.ts';
import { closeWhenInterrupted } from '../interruption.ts';
import { profileFolder } from '../profile-folder.ts';
import { explainFailure, restoreIfDamaged } from '../saves-trouble.ts';
import { type Given, type Report, type Verb, WrongUsage } from '../verb.ts';
import { openWindowless, type WindowlessTable } from '../windowless.ts';

const phrases = catalogue({ en, fr });

const LAST_PORT = 65_535;
/** This file runs from a bundle beside the built renderer. */
const RENDERER = join(import.meta.dirname, '..', 'renderer');

const words = phrases.words;

function wholeNumber(options: Given, name: string, most: number, language: Language): number | null {
  const given = options[name];
  if (given === undefined) return null;
  if (/^\d+$/.test(String(given)) && Number(given) <= most) return Number(given);
  throw new WrongUsage(formatText(words.badNumber, language, { name, most: String(most) }));
}

const inWords = ({ key, params }: Message, language: Language): string =>
  formatText(hostMessages[key as HostMessageKey], language, params);

function frontIn(options: Given, language: Language): Front | null {
  const { 'public-url': url, 'trust-proxy': proxies } = options;
  if (url === undefined && proxies !== undefined) throw new WrongUsage(textIn(words.proxyAlone, language));
  if (url === undefined) return null;
  try {
    return readFront({ url: String(url), proxies: String(proxies ?? '') });
  } catch (error) {
    throw error instanceof Refusal ? new WrongUsage(inWords(error.reason, language)) : error;
  }
}

/** What the host should know beside the link. */
function advice(table: WindowlessTable, front: Front | null, target: string, language: Language): string[] {
  const guestLink = table.host.network.invitation?.link;
  return [
    ...(front ? [formatText(words.pointProxy, language, { target })] : []),
    ...(front?.proxies.length === 0 ? [textIn(words.noProxy, language)] : []),
    ...(table.trouble ? [inWords(table.trouble, language)] : []),
    ...(guestLink ? [textIn(words.joiningOn, language), guestLink] : [textIn(words.guests, language)]),
  ];
}

function failure(message: string): Report {
  return { ok: false, details: { problems: [{ severity: 'error', message }] }, lines: [message] };
}

/** Takes backups until the process is interrupted, and says so if the saves turn out to be damaged. */
function keepSafe(store: Store, { host, notify }: WindowlessTable, language: Language): void {
  const backups = new BackupKeeper(store, (error) => {
    console.error(`${textIn(hostMessages['host.backupFailed'], language)} (${error})`);
    notify({ kind: 'trouble', refusal: hostMessage('host.backupFailed') });
  });
  store.alarm.onRing = (error) => {
    console.error(explainFailure(error, store.database.name, language));
    notify({ kind: 'trouble', refusal: hostMessage('host.damaged') });
  };
  closeWhenInterrupted(async () => {
    host.close();
    await backups.close();
    store.close();
  });
}

/** Its report comes as soon as the table is open. The process then lives on until it is interrupted. */
export const verb: Verb = {
  operands: [],
  options: {
    host: 'ADDRESS',
    port: 'PORT',
    'public-url': 'URL',
    'trust-proxy': 'ADDRESSES',
    'keep-links': null,
    'new-links': null,
    'user-data-dir': 'FOLDER',
    seed: 'SEED',
    restore: null,
  },
  does: phrases.verb.does,
  async run(_operands, language, options) {
    const address = String(options.host ?? LOOPBACK).replace(/^\[(.*)\]$/, '$1');
    // Node would take an empty address for every address.
    if (address.trim() === '') throw new WrongUsage(textIn(words.noHost, language));
    const wantedPort = wholeNumber(options, 'port', LAST_PORT, language);
    const seed = wholeNumber(options, 'seed', SEED_LIMIT - 1, language);
    const front = frontIn(options, language);
    const folder = resolve(String(options['user-data-dir'] ?? profileFolder(productName)));
    const path = join(folder, DATABASE_FILE);
    let store: Store;
    let restored: string[];
    try {
      mkdirSync(folder, { recursive: true });
      restored = options.restore ? [restoreIfDamaged(path, language)] : [];
      store = openStore(path);
    } catch (error) {
      return failure(explainFailure(error, path, language));
    }

    try {
      const settings = new SettingsKeeper(store.preferences, { language }, options.lang ? { language } : {});
      const seeds = seed === null ? randomSeeds : fixedSeeds(seed);
      const parts = { version, store, settings, seeds, rendererFolder: RENDERER };
      const table = await openWindowless(parts, address, wantedPort, {
        front,
        keepsLinks: Boolean(options['keep-links']),
        renewsLinks: Boolean(options['new-links']),
      });
      keepSafe(store, table, language);
      const { link, port } = table;
      const { loss } = store;
      const lost = loss ? Object.values(describeLoss(loss, language)) : [];
      const lines = [
        ...restored,
        ...lost,
        textIn(words.open, language),
        link,
        ...advice(table, front, `http://${inUrl(address)}:${port}`, language),
      ];
      const guestLink = table.host.network.invitation?.link ?? null;
      const details = { link, guestLink, host: address, port, lostChanges: loss?.changes ?? 0 };
      return { ok: true, details, lines };
    } catch (error) {
      store.close();
      if (failureOf(error) !== 'other') return failure(explainFailure(error, path, language));
      if (!(error instanceof Refusal)) throw error;
      return failure(inWords(error.reason, language));
    }
  },
};
