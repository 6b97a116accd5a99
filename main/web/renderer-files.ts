import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Radix's dialogs add style tags. A style can load nothing from outside, as the other lines forbid it.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Answers with a file of the built renderer, and with nothing outside its folder. A browser needs `socketOrigin`. */
export async function serveRendererFile(
  folder: string,
  urlPath: string,
  socketOrigin?: string,
): Promise<Response> {
  const path = join(folder, urlPath);
  const type = CONTENT_TYPES[extname(path)];
  const isServed = type !== undefined && path.startsWith(join(folder, sep));
  const body = isServed ? await readFile(path).catch(() => null) : null;
  if (!type || !body) return new Response(null, { status: 404 });
  const connect = socketOrigin ? `; connect-src ${socketOrigin}` : '';
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY + connect,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
