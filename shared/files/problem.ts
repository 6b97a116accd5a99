import { formatPhrase, formatText } from '../core/format.ts';
import type { Params } from '../core/message.ts';
import { type Language, type Phrase, textIn } from '../core/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/files/place.ts';
import * as fr from '../locales/fr/files/place.ts';

const phrases = catalogue({ en, fr });

/** The keys and list indexes that lead from the top of a file to one value. */
export type Path = readonly (string | number)[];

/** Both count from 1, as editors do. */
export interface Position {
  line: number;
  column: number;
}

export interface Cause {
  /** A stable name for programs and tests. */
  code: string;
  text: Phrase;
}

/** A fault in a file. A fault of the whole file has an empty path and no position. */
export interface Problem {
  severity: 'error' | 'warning';
  cause: Cause;
  path: Path;
  /** Narrows the place: to the key and not its value, or to one character of a string. */
  focus?: 'key' | number;
  position?: Position;
}

export const errorAt = (path: Path, cause: Cause, focus?: Problem['focus']): Problem =>
  focus === undefined ? { severity: 'error', cause, path } : { severity: 'error', cause, path, focus };
export const warningAt = (path: Path, cause: Cause): Problem => ({ severity: 'warning', cause, path });
export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** Turns a table of ICU patterns into a function that words one of them in every language. */
export function causesFrom<Code extends string>(
  patterns: Record<Code, Phrase>,
): (code: Code, params?: Params) => Cause {
  return (code, params) => ({
    code,
    text: formatPhrase(patterns[code], params),
  });
}

const LONGEST_EXCERPT = 60;

/** Makes a piece of a stranger's file safe to quote: short, and with nothing that steers a terminal. */
export function excerpt(text: string): string {
  const short = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return short.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

/** As in `doors[2].from`. */
export function pathText(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${excerpt(step)}`));
  return steps.join('').replace(/^\./, '');
}

/** One line of text: the place, then the cause. */
export function describeProblem({ cause, path, position }: Problem, language: Language): string {
  const place: string[] = [];
  if (position) place.push(formatText(phrases.position, language, { ...position }));
  if (path.length > 0) place.push(position ? `(${pathText(path)})` : pathText(path));
  if (place.length === 0) return textIn(cause.text, language);
  return formatText(phrases.placed, language, { place: place.join(' '), cause: cause.text });
}
