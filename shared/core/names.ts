import { z } from 'zod';

export const idSchema = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/);
export const colourSchema = z.string().regex(/^#[0-9a-fA-F]{6}$/);
/** The name of an icon from game-icons.net. */
export const iconSchema = z.string().regex(/^[a-z0-9-]{1,64}$/);

/** A picture's SHA-256, which is its name wherever it is stored. */
export const pictureSchema = z.string().regex(/^[0-9a-f]{64}$/);
