import type { Pack } from '../content/schema.ts';
import type { Scenario } from './schema.ts';

function overlaid<Entry extends { id: string }>(base: readonly Entry[], own: readonly Entry[]): Entry[] {
  return [...base.filter(({ id }) => !own.some((entry) => entry.id === id)), ...own];
}

/** The content that a scenario is played with. */
export function withOwnContent(pack: Pack, { content }: Pick<Scenario, 'content'>): Pack {
  if (content.monsters.length + content.items.length === 0 && !content.dice) return pack;
  return {
    ...pack,
    dice: { ...pack.dice, ...content.dice },
    monsters: overlaid(pack.monsters, content.monsters),
    items: overlaid(pack.items, content.items),
  };
}
