import type { WorkCard } from '../../shared/routes/library.ts';
import type { Shell } from '../app/shell.ts';
import { headFor } from '../campaign/head-for.ts';
import { playScenario } from '../dungeon/setup/play-scenario.ts';
import { isCampaign } from './work-kind.ts';

export function play(shell: Shell, card: WorkCard): void {
  if (!isCampaign(card)) {
    playScenario(shell, card);
    return;
  }
  headFor({ page: 'new', source: { kind: 'campaign', id: card.id } });
  shell.go('campaign');
}
