import type { campaignRoutes } from '../../../shared/routes/campaign.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function campaignHandlers(_services: Services): HandlersOf<typeof campaignRoutes> {
  return {};
}
