import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, in a form that fits a link. */
export const newToken = (): string => randomBytes(16).toString('base64url');

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** It takes as long whichever character is wrong. */
export function isToken(given: string | null, token: string | null): boolean {
  if (given === null || token === null) return false;
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(token)));
}
