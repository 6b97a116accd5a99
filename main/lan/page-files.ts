import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { serveRendererFile } from '../web/renderer-files.ts';
import { BROWSER_CHECK_PATH, browserCheck, withBrowserCheck } from './browser-check.ts';

const PAGE = '/index.html';
/** The build names these after their content, so a browser need never ask for one twice. */
const HASHED = /^\/assets\/.+-[\w-]{8}\.\w+$/;
const COMPRESSIBLE = /^text\/|svg/;

interface PageFile {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  zipped: Buffer | null;
}

/** The renderer's files as a browser gets them: compressed, and cached where they can be. */
export class PageFiles {
  private readonly assets = new Map<string, Promise<PageFile>>();

  constructor(private readonly folder: string) {}

  /** The page may open a socket at these `origins` alone. */
  async send(
    request: IncomingMessage,
    response: ServerResponse,
    path: string,
    origins: string[],
  ): Promise<void> {
    const sockets = origins.map((origin) => origin.replace(/^http/, 'ws')).join(' ');
    const { status, headers, body, zipped } = await (path.startsWith('/assets/')
      ? this.asset(path)
      : this.read(path === '/' ? PAGE : path, sockets));
    const takesGzip = /\bgzip\b/.test(String(request.headers['accept-encoding']));
    if (zipped && takesGzip)
      response.writeHead(status, { ...headers, 'content-encoding': 'gzip' }).end(zipped);
    else response.writeHead(status, headers).end(body);
  }

  private async asset(path: string): Promise<PageFile> {
    const reading = this.assets.get(path) ?? this.read(path);
    this.assets.set(path, reading);
    const file = await reading;
    if (file.status !== 200) this.assets.delete(path);
    return file;
  }

  private async read(path: string, sockets?: string): Promise<PageFile> {
    const file =
      path === BROWSER_CHECK_PATH ? browserCheck() : await serveRendererFile(this.folder, path, sockets);
    const bytes = Buffer.from(await file.arrayBuffer());
    const body = path === PAGE ? Buffer.from(withBrowserCheck(String(bytes))) : bytes;
    const headers = {
      ...Object.fromEntries(file.headers),
      'cache-control': file.ok && HASHED.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
      vary: 'Accept-Encoding',
      'x-robots-tag': 'noindex',
    };
    const isText = COMPRESSIBLE.test(file.headers.get('content-type') ?? '');
    return { status: file.status, headers, body, zipped: isText ? await promisify(gzip)(body) : null };
  }
}
