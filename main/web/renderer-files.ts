import { readFileSync } from 'node:fs';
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

export interface RendererFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** A file of the built renderer, and nothing outside its folder. A browser needs `socketOrigin`. */
export function rendererFile(folder: string, urlPath: string, socketOrigin?: string): RendererFile | null {
  const path = join(folder, urlPath);
  const type = CONTENT_TYPES[extname(path)];
  if (type === undefined || !path.startsWith(join(folder, sep))) return null;
  const connect = socketOrigin ? `; connect-src ${socketOrigin}` : '';
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY + connect,
    'X-Content-Type-Options': 'nosniff',
  };
  try {
    // The files are small. Each of an asynchronous read's four turns would wait behind whatever else this thread does.
    return { body: readFileSync(path), headers };
  } catch {
    return null;
  }
}

export async function serveRendererFile(
  folder: string,
  urlPath: string,
  socketOrigin?: string,
): Promise<Response> {
  const file = rendererFile(folder, urlPath, socketOrigin);
  return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
}
