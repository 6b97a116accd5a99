import { expect } from 'vitest';
import { formatText } from '../../core/format.ts';
import type { Message } from '../../core/message.ts';
import { LANGUAGES } from '../../core/text.ts';
import { dungeonGame } from '../game.ts';
import type { Command } from '../model/commands.ts';
import { dungeonMessages } from '../model/messages/index.ts';
import type { DungeonState } from '../model/state.ts';
import { packedCount, packSizeOf } from '../rules/figures/equipment.ts';
import { fits, standsFree } from '../rules/figures/placement.ts';
import { allFigures, figureById, maxFatigueOf, sizeOf } from '../rules/figures/stats.ts';
import type { DungeonView } from '../view/schema.ts';

/** What must hold whenever the game waits for a player. */
export function brokenInvariants(state: DungeonState): string[] {
  const broken: string[] = [];
  const check = (holds: boolean, what: string) => holds || broken.push(what);
  const isSettled = !state.question && !state.result;
  check(state.threat >= 0, 'threat is negative');
  check(!isSettled || (state.pending.length === 0 && !state.attack), 'work is pending with no question');
  for (const figure of allFigures(state)) {
    check(figure.life >= 0 && figure.life <= figure.maxLife, `${figure.id} has ${figure.life} life`);
    check(fits(state, sizeOf(state, figure), figure.place), `${figure.id} is off the explored floor`);
    check(!isSettled || standsFree(state, figure), `${figure.id} shares a space or is on an obstacle`);
  }
  for (const { holderId, heldId } of state.holds) {
    check(
      Boolean(figureById(state, holderId) && figureById(state, heldId)),
      'a hold has outlived its figures',
    );
  }
  for (const monster of state.monsters)
    check(!isSettled || monster.life > 0, `${monster.id} is dead, and stays`);
  for (const hero of state.heroes) {
    check(
      hero.fatigue >= 0 && hero.fatigue <= maxFatigueOf(state, hero),
      `${hero.id} has ${hero.fatigue} fatigue`,
    );
    check(
      hero.inside === null || figureById(state, hero.inside) !== undefined,
      `${hero.id} is inside nothing`,
    );
    check(hero.life > 0 || !hero.order, `${hero.id} is down with an order`);
    check(
      !isSettled || packedCount(hero.items) <= packSizeOf(state.setup.pack, hero.items),
      `${hero.id} has too full a pack`,
    );
  }
  const { movement = 0, attacks = 0, orders = 0, bought = 0, fatigueLimit = 0 } = state.turn?.allowance ?? {};
  check(Math.min(movement, attacks, orders, bought, fatigueLimit) >= 0, 'the turn is overspent');
  return broken;
}

export function messagesIn(view: DungeonView): Message[] {
  const { offers, advice, question, lastRoll, result, threat } = view;
  const found = [
    ...offers.flatMap(({ label, detail, refusal }) => [label, detail, refusal]),
    ...[question?.prompt, lastRoll?.title, result?.reason, threat.explanation],
    ...(lastRoll?.sums ?? []),
    ...(advice?.stakes ?? []),
    ...[...(advice?.answers ?? []), ...(advice?.rerolls ?? [])].flatMap(({ changes }) => changes),
  ];
  return found.filter((message) => message !== undefined);
}

const worded = new Set<string>();

/** Formatting throws if a message lacks a parameter that its pattern needs. */
export function expectWorded(messages: readonly Message[]): void {
  for (const { key, params } of messages) {
    const shape = `${key}(${Object.keys(params ?? {})})`;
    if (key.startsWith('cue.') || worded.has(shape)) continue;
    worded.add(shape);
    for (const language of LANGUAGES)
      expect(formatText(dungeonMessages[key], language, params), key).not.toBe('');
  }
}

const changingPart = ({ setup: _setup, ...rest }: DungeonState): string => JSON.stringify(rest);

/** Steps share parts of their states, so one that changed its input would spoil every undo. */
export function applyPurely(state: DungeonState, seat: string, command: Command) {
  const before = changingPart(state);
  const outcome = dungeonGame.apply(state, seat, command);
  if (changingPart(state) !== before) throw new Error(`${command.type} changed the state that it was given`);
  return outcome;
}
