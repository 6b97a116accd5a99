import type { ScenarioCard } from '../../../shared/protocol.ts';
import type { Shell } from '../../app/shell.ts';
import { choiceOf, storeDraft, storedDraft } from './draft.ts';

/** From another page, opens the set-up screens with this scenario chosen. */
export function playScenario(shell: Shell, card: ScenarioCard): void {
  const draft = storedDraft();
  storeDraft({ ...draft, ...choiceOf(card, draft) });
  shell.go('new-game');
}
