import { canBeHurt, finishOf, hasHealing, isBesieged } from './errands.ts';
import type { Party } from './party.ts';

/** A lone survivor is given this many rounds in all, and more on a great map, before it counts the odds. */
const HOPEFUL_SHARE = 0.6;

/** With no person in the party, bots give up a game that they could only drag out. */
export function isHopeless(party: Party): boolean {
  const { view, heroes, monsters } = party;
  if (view.round <= HOPEFUL_SHARE * party.lateRound || monsters.length === 0) return false;
  if (!view.sheets.every(({ figureId }) => view.bots.heroes.includes(figureId)) || isBesieged(view))
    return false;
  const quarry = monsters.filter(({ id }) =>
    view.objectives.some(({ kind, done, figureId }) => kind === 'slay' && !done && figureId === id),
  );
  if (party.isLate && quarry.some((monster) => !canBeHurt(party, monster))) return true;

  const everyone = view.figures.filter(({ side, escort }) => side === 'heroes' && !escort);
  const isAlone =
    heroes.length === 1 && everyone.length > 1 && !everyone.some((hero) => hasHealing(view, hero));
  const finish = finishOf(party);
  if (!isAlone || (finish && party.nearest([finish], heroes))) return false;
  return party.isLate || monsters.length > 2;
}
