import { useEffect, useRef, useState } from 'react';
import type { ReplyOf } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { headFor } from '../head-for.ts';

export type Payout = NonNullable<ReplyOf<'campaign.payout'>>;

interface Settlement {
  /** Undefined until the host has answered, and null for a game of no campaign. */
  payout: Payout | null | undefined;
  /** Confirms the result if that is still to do, and goes on to the campaign. */
  goOn(): Promise<void>;
}

/** What a finished game pays. Only the host's own window is told. */
export function usePayout(saveId: string, revision: number): Settlement {
  const { ask, go, screen } = useShell();
  const [answer, setAnswer] = useState<{ payout: Payout | null; revision: number }>();
  const confirming = useRef(false);
  useEffect(() => {
    if (screen === 'host')
      void ask('campaign.payout', { saveId }).then((payout) => setAnswer({ payout, revision }));
  }, [ask, screen, saveId, revision]);

  async function goOn(): Promise<void> {
    if (!answer?.payout || confirming.current) return;
    confirming.current = true;
    const { sealed, campaignId } = answer.payout;
    // The revision is that of the pay-out on show, so nothing else can be confirmed.
    const isPaid = sealed || (await ask('campaign.confirm', { saveId, revision: answer.revision }));
    confirming.current = false;
    if (!isPaid) return;
    headFor({ page: 'town', id: campaignId });
    go('campaign');
  }

  return { payout: answer?.payout, goOn };
}
