import { useState } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import { refuseDeparture } from '../../../shared/dungeon/campaign/departure.ts';
import type { RequestOf } from '../../../shared/protocol.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { useShell } from '../../app/shell.ts';
import { refuseCalling } from './town-context.ts';

type Choices = Pick<RequestOf<'campaign.setOut'>, 'options' | 'bots' | 'botsShop'>;

export interface Departure extends Choices {
  refusal: Message | null;
  choose(choices: Partial<Choices>): void;
  setOut(): void;
}

/** How the next scenario is to be played. It starts as the last one was. */
export function useDeparture(view: CampaignView): Departure {
  const { ask, enter } = useShell();
  const { campaign, heroes, revision } = view;
  const [choices, setChoices] = useState<Choices>({
    options: campaign.options,
    bots: campaign.bots,
    botsShop: true,
  });
  return {
    ...choices,
    refusal: refuseCalling(view, heroes) ?? refuseDeparture(view),
    choose: (changes) => setChoices({ ...choices, ...changes }),
    setOut: () => enter(() => ask('campaign.setOut', { id: campaign.id, revision, ...choices })),
  };
}
