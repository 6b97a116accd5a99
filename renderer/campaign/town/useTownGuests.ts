import { useEffect } from 'react';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { useShell } from '../../app/shell.ts';
import { useNotice } from '../../host/useNotice.ts';

/** Opens this town to the host's guests, and shows what they do there. */
export function useTownGuests(
  { campaign: { id }, revision }: CampaignView,
  show: (view: CampaignView) => void,
): void {
  const { ask } = useShell();
  useEffect(() => void ask('company.town', { id }), [ask, id]);
  useNotice((notice) => {
    if (notice.kind !== 'town' || notice.town?.id !== id || notice.town.revision === revision) return;
    void ask('campaign.get', { id }).then((view) => view && show(view));
  });
}
