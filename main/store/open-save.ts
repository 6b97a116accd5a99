import { z } from 'zod';
import type { Preferences } from './preferences.ts';

const OPEN_SAVE = 'openSave';

/** The game that was open when the app last ended, if any. */
export const rememberedSave = (preferences: Preferences): string | null =>
  preferences.get(OPEN_SAVE, z.string());

export const rememberSave = (preferences: Preferences, id: string | null): void =>
  preferences.set(OPEN_SAVE, id);
