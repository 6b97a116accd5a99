import { briefOf, isOver, nextLeg } from '../../shared/dungeon/campaign/road.ts';
import type { CampaignView } from '../../shared/routes/campaign.ts';
import { hallWords } from '../locales/campaign.ts';
import type { Words } from '../locales/language.tsx';

export function whereabouts({ campaign, gameId }: CampaignView, { t }: Words): string {
  const leg = nextLeg(campaign);
  if (!leg && !isOver(campaign)) return t(hallWords.toPick);
  if (!leg) {
    const won = campaign.reports.filter(({ winner }) => winner === 'heroes').length;
    return t(hallWords.over, { won, played: campaign.reports.length });
  }
  const { title } = briefOf(campaign, leg.scenarioId);
  if (gameId) return t(hallWords.inDungeon, { title });
  return t(leg.part === 1 ? hallWords.inCamp : hallWords.inTown, { title });
}
