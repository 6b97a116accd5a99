import { distance } from 'fastest-levenshtein';
import { inEveryLanguage, textIn } from '../core/text.ts';
import { fileCause } from './causes.ts';
import { type Cause, excerpt } from './problem.ts';

const LONGEST_NAME = 64;
const MOST_CHOICES = 24;

/** The known name that `name` is most likely a slip for, if any is close enough. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  // Two edits cover a pair of swapped letters, but would turn any very short name into any other.
  let bestDistance = name.length < 4 ? name.length / 2 : Math.max(3, name.length / 3 + 1);
  let best: string | undefined;
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits >= bestDistance) continue;
    best = candidate;
    bestDistance = edits;
  }
  return best;
}

function adviceOn(name: string, known: readonly string[]): Cause | undefined {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return fileCause('suggestion', { name: excerpt(nearest) });
  if (known.length === 0) return undefined;
  const names = known.slice(0, MOST_CHOICES).map(excerpt);
  if (known.length > MOST_CHOICES) names.push('…');
  return fileCause('choices', { names: names.join(', ') });
}

/** Follows a cause with the nearest known name, or else with the names to choose from. */
export function withAdvice(cause: Cause, name: string, known: readonly string[]): Cause {
  const advice = adviceOn(name, known)?.text;
  if (!advice) return cause;
  const text = inEveryLanguage((language) => `${textIn(cause.text, language)} ${textIn(advice, language)}`);
  return { ...cause, text };
}

/** For names too many to list: the nearest one, or nothing. */
export function withSuggestion(cause: Cause, name: string, known: readonly string[]): Cause {
  return nearestName(name, known) === undefined ? cause : withAdvice(cause, name, known);
}
