import { protocol } from 'electron';
import { rendererFile } from '../web/renderer-files.ts';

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
  // `protocol.handle` is newer, but it loads all of Node's `fetch`, which costs a tenth of a launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    const file = rendererFile(folder, new URL(url).pathname);
    answer(file ? { data: file.body, headers: file.headers } : { statusCode: 404, data: Buffer.alloc(0) });
  });
}
