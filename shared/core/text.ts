import { z } from 'zod';

export const LANGUAGES = ['en', 'fr'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;

/** The product's own text, which must exist in every language. */
export type Phrase = Record<Language, string>;

/** An author's text, for which one language is enough. */
export const localTextSchema = z
  .strictObject({ en: z.string().min(1).optional(), fr: z.string().min(1).optional() })
  .refine((text) => text.en !== undefined || text.fr !== undefined, { params: { problem: 'emptyText' } });
export type LocalText = z.infer<typeof localTextSchema>;

export function textIn(text: LocalText, language: Language): string {
  return text[language] ?? text.en ?? text.fr ?? '';
}
