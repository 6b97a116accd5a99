import { protocol } from 'electron';
import { serveRendererFile } from '../web/renderer-files.ts';

const SCHEME = 'oubliette';
export const APP_ORIGIN = `${SCHEME}://app`;
/** An origin of its own gives the second window its own process and its own zoom. */
export const AUDIENCE_ORIGIN = `${SCHEME}://audience`;

/** Gives the page an origin of its own, which file:// would not. It must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => serveRendererFile(folder, new URL(url).pathname));
}
