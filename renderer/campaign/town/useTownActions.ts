import type { Message } from '../../../shared/core/message.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { refuseTownAction } from '../../../shared/dungeon/campaign/town/index.ts';
import type { TownAction } from '../../../shared/dungeon/campaign/town-actions.ts';
import { useShell } from '../../app/shell.ts';
import { refuseCalling, useVisit } from './town-context.ts';

interface Doable {
  refusal: Message | null;
  onClick(): void;
}

/** Gives, for any deed of that hero's, the props of the button that does it. */
export function useTownActions(hero: RosterHero): (deed: TownAction) => Doable {
  const { ask } = useShell();
  const { view, pack, change } = useVisit();
  return (deed) => ({
    refusal: refuseCalling(view, [hero]) ?? refuseTownAction({ pack, company: view, hero }, deed),
    onClick: () => change((at) => ask('campaign.act', { ...at, heroId: hero.id, deed })),
  });
}

/** The props of a button that has the bot shop for these heroes. */
export function useBotShopping(heroes: readonly RosterHero[]): Doable {
  const { ask } = useShell();
  const { view, change } = useVisit();
  return {
    refusal: refuseCalling(view, heroes),
    onClick: () => change((at) => ask('campaign.shop', { ...at, heroIds: heroes.map(({ id }) => id) })),
  };
}
