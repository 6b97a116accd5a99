import type { Bilingual, Language } from '../../shared/core/text.ts';

/** What a verb found, for a program and for a person. */
export interface Report {
  ok: boolean;
  details: object;
  lines: string[];
}

export interface Verb {
  /** The names of what must follow the verb, as the help shows them. */
  operands: readonly string[];
  does: Bilingual;
  run(operands: readonly string[], language: Language): Promise<Report>;
}
