import type { Command } from '../../model/commands.ts';
import type { DungeonView } from '../../view/schema.ts';
import { figureIn, monstersIn } from '../figures.ts';
import { bestPower } from '../powers/choices.ts';
import { openOffers } from '../turn.ts';
import { overlordAnswer } from './answers.ts';
import { hardCommand, nextToPlay } from './hard.ts';
import { monsterCommand } from './monster.ts';
import { frontFirst } from './plan.ts';
import { type Level, SKILLS, type Skills } from './skills.ts';

const USUAL_HIT = 0.8;

function nextMonster(view: DungeonView, skills: Skills): Command {
  const waiting = monstersIn(view).filter(({ done }) => !done);
  const next = (skills.plans ? nextToPlay(view, skills) : undefined) ?? frontFirst(view, waiting)[0];
  return next ? { type: 'activate', figureId: next.id } : { type: 'endOverlordTurn' };
}

export function overlordCommand(view: DungeonView, level: Level): Command {
  const skills = SKILLS[level];
  const { question, turn } = view;
  if (question?.kind === 'choice') return overlordAnswer(view, question, skills);
  // A person who lends a turn to the program keeps the quest's buttons.
  const [button] = view.bots.overlord ? openOffers(view, 'pressButton') : [];
  if (button) return button.command;
  const monster = figureIn(view, turn?.figureId);
  if (!turn || !monster) return nextMonster(view, skills);
  const command = skills.plans
    ? hardCommand(view, monster, skills)
    : monsterCommand(view, monster, turn, skills);
  const attack =
    command.type === 'attack' ? { hit: USUAL_HIT, isMelee: monster.attack?.type === 'melee' } : null;
  const power = bestPower({ view, owner: monster, attack });
  return power && !power.refusal ? power.command : command;
}

/** What to suggest to a person for the active monster, maybe against one figure. It spends none of that person's threat. */
export function monsterAdvice(view: DungeonView, quarryId?: string): Command {
  const monster = figureIn(view, view.turn?.figureId);
  const skills = { ...SKILLS.normal, bossAims: false, quarryId };
  return view.turn && monster ? monsterCommand(view, monster, view.turn, skills) : { type: 'endTurn' };
}
