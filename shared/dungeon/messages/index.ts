import type { Bilingual } from '../../core/text.ts';

export const dungeonMessages: Record<string, Bilingual> = {};
