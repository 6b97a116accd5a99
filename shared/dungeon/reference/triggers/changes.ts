import { inEveryLanguage, type LocalText } from '../../../core/text.ts';
import type { Change } from '../../model/powers/changes.ts';
import { actionWords } from '../powers/parts.ts';

/** What a trigger has changed in a figure, for the log. */
export const changesText = (changes: readonly Change[]): LocalText =>
  inEveryLanguage((language) => changes.map((change) => actionWords(change, language)).join(', '));
