import type { Language, Phrase } from '../../shared/core/text.ts';

/** What a verb found, for a program and for a person. */
export interface Report {
  ok: boolean;
  details: object;
  lines: string[];
}

/** The verb's own options as they were typed: text for one that takes a value, true for a switch. */
export type Given = Readonly<Record<string, string | true | undefined>>;

/** Thrown by a verb that was called wrongly. Its message is already in the user's language. */
export class WrongUsage extends Error {}

/** Each file of verbs/ exports one as `verb`, and gives it its name. */
export interface Verb {
  /** The names of what follows the verb, as the help shows them. One in square brackets may be left out. */
  operands: readonly string[];
  /** Each option's name, with the name of its value, or null for a switch. */
  options?: Readonly<Record<string, string | null>>;
  does: Phrase;
  run(operands: readonly string[], language: Language, options: Given): Promise<Report>;
}
