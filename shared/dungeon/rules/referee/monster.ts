import { armourTierAt, ranksAt, tierIndexAt } from '../../model/cards.ts';
import type { MonsterCard } from '../../model/content/schema.ts';
import { message } from '../../model/messages/index.ts';
import type { MonsterSheet } from '../../model/monster-sheet.ts';
import { misfitsIn } from '../../model/powers/fitting.ts';
import type { Power } from '../../model/powers/schema.ts';
import type { DungeonState, Monster } from '../../model/state.ts';
import { bossOf, monsterCard, nameOf } from '../figures/stats.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Source } from '../powers/kit.ts';
import { TOOL } from './tool.ts';

export const monsterById = (state: DungeonState, figureId: string): Monster | undefined =>
  state.monsters.find(({ id }) => id === figureId);

/** What its card and its rank as a boss give it, without what lasts only for a while. */
export function sheetOf(state: DungeonState, monster: Monster): MonsterSheet {
  const { level } = state.setup;
  const card = monsterCard(state, monster);
  const boss = bossOf(state, monster);
  const sources: Source[] = boss ? [card, boss] : [card];
  return {
    name: nameOf(state, monster),
    life: monster.maxLife,
    armour: card.armour[armourTierAt(level)] + (boss?.extraArmour ?? 0),
    speed: card.speed[tierIndexAt(level)],
    dice: card.dice[tierIndexAt(level)],
    abilities: Object.fromEntries(ranksAt(level, ...sources.map(({ abilities }) => abilities))),
    powers: sources.flatMap(({ powers = [] }) => powers),
  };
}

const atEveryTier = <Value>(value: Value): [Value, Value, Value, Value] => [value, value, value, value];

function cardFrom(
  card: MonsterCard,
  { name, armour, speed, dice, abilities, powers }: MonsterSheet,
): MonsterCard {
  const figures = { armour: atEveryTier(armour), speed: atEveryTier(speed), dice: atEveryTier(dice) };
  return { ...card, ...figures, name, abilities, powers };
}

function isUnusable({ clauses = [], text }: Power): boolean {
  return clauses.length === 0 ? !text : clauses.some((clause) => [...misfitsIn(clause, false)].length > 0);
}

export const refereeMonster: Handlers<'referee.setMonster'> = {
  'referee.setMonster': {
    // Not while a question is open, as the attack that asks it has read the old card.
    side: TOOL.side,
    needs: TOOL.needs,
    refuse(state, { figureId, sheet }) {
      if (!monsterById(state, figureId)) return message('refuse.noFigure');
      if (sheet.dice.length === 0 && !sheet.abilities.morph) return message('refuse.noAttackDice');
      const unusable = sheet.powers.find(isUnusable);
      return unusable ? message('refuse.unusablePower', { power: unusable.name }) : null;
    },
    perform(step, { figureId, sheet }) {
      const { state } = step;
      const monster = monsterById(state, figureId);
      if (!monster) return;
      const who = nameOf(state, monster);
      const renamed = String(JSON.stringify(who) !== JSON.stringify(sheet.name));
      step.log('log.referee.rewrites', { who, renamed, name: sheet.name });
      monster.card = cardFrom(monsterCard(state, monster), sheet);
      // It keeps its wounds, short of dying of them.
      monster.life = Math.max(1, monster.life + sheet.life - monster.maxLife);
      monster.maxLife = sheet.life;
      if (monster.ownMaxLife) monster.ownMaxLife = sheet.life;
      step.sightChanged = true;
      step.queue({ kind: 'figures.settle' });
    },
  },
};
