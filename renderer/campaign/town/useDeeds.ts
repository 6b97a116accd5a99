import type { Message } from '../../../shared/core/message.ts';
import type { Deed } from '../../../shared/dungeon/campaign/deeds.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { refuseDeed } from '../../../shared/dungeon/campaign/town/index.ts';
import { useShell } from '../../app/shell.ts';
import { refuseCalling, useVisit } from './town-context.ts';

interface Doable {
  refusal: Message | null;
  onClick(): void;
}

/** Gives, for any deed of that hero's, the props of the button that does it. */
export function useDeeds(hero: RosterHero): (deed: Deed) => Doable {
  const { ask } = useShell();
  const { view, pack, change } = useVisit();
  return (deed) => ({
    refusal: refuseCalling(view, [hero]) ?? refuseDeed({ pack, company: view, hero }, deed),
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
