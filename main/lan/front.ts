import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';
import type { FrontSettings } from '../../shared/routes/seats.ts';
import { refuse } from '../rpc/refusal.ts';

/** A reverse proxy or a tunnel that stands before the table. */
export interface Front {
  /** Where guests find the table. Its path ends with a slash. */
  url: URL;
  /** The addresses or ranges whose `X-Forwarded-For` is believed. */
  proxies: string[];
  trusts(address: string, hop: number): boolean;
}

/** A name goes into a header of each page, so it may hold nothing that means something there. */
const PLAIN_HOST = /^(\[[\da-f:.]+\]|[\w.-]+)$/;

function readUrl(typed: string): URL {
  const text = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  const isWeb = url && ['https:', 'http:'].includes(url.protocol) && PLAIN_HOST.test(url.hostname);
  if (!isWeb) refuse('host.badPublicUrl', { url: typed });
  if (url.username || url.password || url.search || url.hash) refuse('host.publicUrlExtras', { url: typed });
  return new URL(url.origin + url.pathname.replace(/\/*$/, '/'));
}

function checkProxy(proxy: string): void {
  try {
    // The library would also take the name of a whole class of networks, or a bare number.
    if (!isIP(proxy.split('/')[0] ?? '')) throw new TypeError(proxy);
    proxyAddress.compile(proxy);
  } catch {
    refuse('host.badProxy', { proxy });
  }
}

/** Refuses, naming what is wrong with what was typed. */
export function readFront(settings: FrontSettings): Front {
  const url = readUrl(settings.url.trim());
  const proxies = settings.proxies.split(/[\s,]+/).filter(Boolean);
  proxies.forEach(checkProxy);
  return { url, proxies, trusts: proxyAddress.compile(proxies) };
}

export function settingsOf({ url, proxies }: Front): FrontSettings {
  return { url: url.href, proxies: proxies.join(', ') };
}
