import { figureIn, isUp } from '../../bots/figures.ts';
import { END_TURN, firstAnswer, openOffers } from '../../bots/turn.ts';
import type { Command } from '../../model/commands.ts';
import type { MonsterRun, MonsterTurn } from '../../model/shortcuts.ts';
import type { DungeonView } from '../../view/schema.ts';
import type { Controls } from '../sequence.ts';
import { commandUnder } from './orders.ts';

/** Accepting an attack accepts the advised way of making it. Where a hero is thrown, or who wanders in, is still asked. */
const ADVISED_TOPICS = ['spend', 'morph'];

function advisedAnswer(view: DungeonView): Command | undefined {
  const { question } = view;
  if (question?.side !== 'overlord') return undefined;
  if (question.kind === 'reroll') return { type: 'reroll', dice: question.suggested };
  const isAdvised = question.kind === 'choice' && ADVISED_TOPICS.includes(question.topic);
  return isAdvised ? firstAnswer(openOffers(view, 'choose')) : undefined;
}

/** The dice may have felled or thrown the target since the turn was shown. */
function isAsShown(view: DungeonView, { targetId, aimedAt }: MonsterTurn): boolean {
  const target = figureIn(view, targetId);
  return aimedAt === null || (target !== undefined && isUp(target) && target.cells.includes(aimedAt));
}

/** Plays the active monster's next command: the one that was shown, or else a fresh one. Gives what is left. */
function playOn(controls: Controls, seat: string, view: DungeonView, turn: MonsterTurn): MonsterTurn | null {
  const [shown, ...commands] = isAsShown(view, turn) ? turn.commands : [];
  if (shown && controls.play(seat, shown)) return { ...turn, commands };
  const isPlayed = controls.play(seat, commandUnder(view, turn)) ?? controls.play(seat, END_TURN);
  return isPlayed && { ...turn, commands: [] };
}

/**
 * Plays monsters' turns one after another. Gives what is left if a player must first answer a question.
 * A wanderer who comes in meanwhile has shown no suggestion, so its turn is kept for the overlord.
 */
export function runMonsters(controls: Controls, { seat, turns: all }: MonsterRun): MonsterRun | undefined {
  let turns = all;
  for (;;) {
    const view = controls.viewFor(seat);
    const isOver = view.phase !== 'overlord' && view.waitingFor !== 'overlord' && !view.attack;
    if (view.result || isOver || view.strength !== null) return undefined;
    if (view.question) {
      const answer = advisedAnswer(view);
      if (answer && controls.play(seat, answer)) continue;
      return { seat, turns };
    }
    turns = turns.filter(({ figureId }) => figureIn(view, figureId)?.done === false);
    const [turn, ...later] = turns;
    if (!turn) return undefined;
    if (view.turn?.figureId === turn.figureId) {
      const left = playOn(controls, seat, view, turn);
      turns = left ? [left, ...later] : later;
    } else if (!controls.play(seat, { type: 'activate', figureId: turn.figureId })) {
      turns = later;
    }
  }
}
