import type { CampaignCard, WorkCard } from '../../shared/routes/library.ts';
import type { Shell } from '../app/shell.ts';
import { headFor } from '../campaign/destination.ts';
import { playScenario } from '../dungeon/setup/play-scenario.ts';

export const isCampaign = (card: WorkCard): card is CampaignCard => 'chapters' in card;
export const kindOf = (card: WorkCard): 'scenario' | 'campaign' =>
  isCampaign(card) ? 'campaign' : 'scenario';

export function play(shell: Shell, card: WorkCard): void {
  if (!isCampaign(card)) {
    playScenario(shell, card);
    return;
  }
  headFor({ page: 'new', source: { kind: 'campaign', id: card.id } });
  shell.go('campaign');
}
