import { OVERLORD_ROLE_ID } from '../../../shared/dungeon/model/vocabulary.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';

/** The parts whose players the game waits for. Between two heroes' turns, those are all who have yet to play. */
export function awaitedRoles(view: DungeonView): string[] {
  const { waitingFor, question, attack, turn, sheets, figures, bots } = view;
  if (waitingFor === null || view.botToPlay) return [];
  if (waitingFor === 'overlord') return [OVERLORD_ROLE_ID];
  const heroes = figures.filter(({ id }) => sheets.some(({ figureId }) => figureId === id));
  const concerned = [question?.figureId, attack?.attackerId, ...(attack?.victims ?? []), turn?.figureId].find(
    (id) => heroes.some((hero) => hero.id === id),
  );
  if (concerned) return [concerned];
  const played = heroes.filter(({ id }) => !bots.heroes.includes(id));
  const rested = played.filter(({ done, life }) => !done && life > 0);
  return (rested.length > 0 && !question ? rested : played).map(({ id }) => id);
}
