import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Company } from '../../../shared/routes/seats.ts';

const heroIds = ({ sheets }: DungeonView): string[] => sheets.map(({ figureId }) => figureId);

/** The heroes that neither a bot nor a connected guest plays. */
export function heroesWithoutPhone(view: DungeonView, guests: Company['guests']): string[] {
  const onPhones = guests.flatMap(({ seated, connected, roles }) => (seated && connected ? roles : []));
  return heroIds(view).filter((id) => !onPhones.includes(id) && !view.bots.heroes.includes(id));
}

/** One of these heroes could act or answer now. */
export function waitsForOneOf(view: DungeonView, heroes: readonly string[]): boolean {
  const { waitingFor, question, turn, figures } = view;
  if (waitingFor !== 'heroes') return false;
  const awaited = [question?.figureId, turn?.figureId].find((id) => id && heroIds(view).includes(id));
  if (awaited) return heroes.includes(awaited);
  if (question || turn) return heroes.length > 0;
  return figures.some(({ id, done, life }) => heroes.includes(id) && !done && life > 0);
}
