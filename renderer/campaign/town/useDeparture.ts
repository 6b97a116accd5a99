import { z } from 'zod';
import type { Message } from '../../../shared/core/message.ts';
import { refuseDeparture } from '../../../shared/dungeon/campaign/departure.ts';
import { atTheGate, type GateChoices } from '../../../shared/dungeon/campaign/town/bot-shopping.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { botsSchema, DEFAULT_OPTIONS, optionsSchema } from '../../../shared/dungeon/model/setup.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { refuseCalling } from './town-context.ts';

const choicesSchema = z.object({ options: optionsSchema, bots: botsSchema, botsShop: z.boolean() });

export interface Departure extends GateChoices {
  refusal: Message | null;
  choose(choices: Partial<GateChoices>): void;
  setOut(): void;
}

/** How the next scenario is to be played. It starts as the last one was. */
export function useDeparture(view: CampaignView, pack: Pack): Departure {
  const { ask, enter } = useShell();
  const { campaign, heroes, revision } = view;
  const { bots, botsShop = true } = campaign;
  // A campaign may be older than an option.
  const options = { ...DEFAULT_OPTIONS, ...campaign.options };
  const [choices, setChoices] = usePlace('town.gate', choicesSchema, { options, bots, botsShop });
  // What stands in the way may be something that the bots see to as they leave.
  const unready = refuseDeparture(view) && refuseDeparture(atTheGate(pack, view, choices));
  return {
    ...choices,
    refusal: refuseCalling(view, heroes) ?? unready,
    choose: (changes) => setChoices({ ...choices, ...changes }),
    setOut: () => enter(() => ask('campaign.setOut', { id: campaign.id, revision, ...choices })),
  };
}
