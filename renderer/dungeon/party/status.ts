import type { Phrase } from '../../../shared/core/text.ts';
import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import { actionWords, orderWords, statusWords } from '../../locales/play.ts';

/** The one thing most worth saying of a hero now. */
export function statusOf({ turn, phase, interrupted }: DungeonView, hero: FigureView): Phrase {
  if (hero.life === 0) return statusWords.unconscious;
  if (hero.inside) return hero.inside === hero.id ? statusWords.away : statusWords.swallowed;
  if (hero.escort && hero.speed === 0) return statusWords.defended;
  if (interrupted.includes(hero.id)) return statusWords.interrupted;
  if (hero.order) return orderWords[hero.order];
  if (turn?.figureId === hero.id) return turn.action ? actionWords[turn.action] : statusWords.playing;
  return hero.done || phase === 'overlord' ? statusWords.done : statusWords.waiting;
}
