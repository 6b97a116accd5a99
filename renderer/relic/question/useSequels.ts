import type { Sequel } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { useRelic } from '../table/relic-context.ts';

/** Words what an answer or an outcome leads to. */
export function useSequels(): (sequel: Sequel | undefined) => string {
  const { say } = useWords();
  const { wording } = useRelic();
  return (sequel) => {
    const { effects = [], notes = [] } = sequel ?? {};
    return [...(effects.length > 0 ? [wording.effects(effects)] : []), ...notes.map(say)].join(' ');
  };
}
