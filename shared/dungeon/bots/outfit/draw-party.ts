import type { Pack } from '../../model/content/schema.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import { printedTraits } from '../../rules/party.ts';
import { anyOf, drawsFrom } from '../choosing.ts';
import { mainTrait } from './training.ts';

/** A party as a group would pick one: a fighter, then an archer and a mage in either order, then anyone. */
export function drawParty(pack: Pack, size: number, seed: number): string[] {
  // The game's own dice start from `seed`.
  const draw = drawsFrom(seed + 1);
  const shooters: AttackType[] = draw(2) === 0 ? ['ranged', 'magic'] : ['magic', 'ranged'];
  const roles = ['melee', ...shooters];
  const party: string[] = [];
  for (let seat = 0; seat < size; seat++) {
    const free = pack.heroes.filter(({ id }) => !party.includes(id));
    const suited = free.filter((card) => mainTrait(printedTraits(card)) === roles[seat]);
    const card = anyOf(suited, draw) ?? anyOf(free, draw);
    if (card) party.push(card.id);
  }
  return party;
}
