import { placeAt } from '../../grid/footprint.ts';
import { startCell } from '../board/ground.ts';
import { monsterKind } from '../model/cards.ts';
import { message } from '../model/messages/index.ts';
import type { Choice, DungeonState, Monster } from '../model/state.ts';
import { featWindows } from './feats/stake.ts';
import { armourOf } from './figures/armour-and-speed.ts';
import { removeMonster } from './figures/life.ts';
import { nearestFree } from './figures/placement.ts';
import { type Breed, dormantMonster, spawn } from './figures/spawn.ts';
import { cellsOf, iconOf, monsterCard, nameOf } from './figures/stats.ts';
import type { Step } from './step.ts';
import { LEAST_WANDERER_COST, wandererCost } from './threat.ts';
import { announce } from './triggers.ts';

function inPlay(state: DungeonState, breed: Breed): Monster[] {
  return state.monsters.filter((monster) => monster.kind === breed.kind && monster.master === breed.master);
}

const spareFigures = (state: DungeonState, breed: Breed): number =>
  monsterCard(state, breed).figures - inPlay(state, breed).length;

function canArrive(state: DungeonState, breed: Breed): boolean {
  const { size } = monsterKind(state.setup.pack, breed.kind);
  return spareFigures(state, breed) > 0 && nearestFree(state, size, placeAt(startCell(state)), null) !== null;
}

/** V2.3: arrivals come one at a time. */
export function isWandererDue(state: DungeonState): boolean {
  if (state.threatWaits || state.turn?.arrival || state.threat < LEAST_WANDERER_COST) return false;
  return state.threat >= wandererCost(state);
}

export function callWanderer(step: Step): void {
  const { state } = step;
  const might = (breed: Breed): number => {
    const monster = dormantMonster(state, '', breed, placeAt(startCell(state)));
    return monster.life * (1 + armourOf(state, monster));
  };
  const choices = state.setup.scenario.wanderers
    .filter((breed) => canArrive(state, breed))
    .sort((a, b) => might(b) - might(a))
    .map(
      (breed): Choice => ({
        label: message('choice.named', { name: monsterCard(state, breed).name }),
        icon: monsterKind(state.setup.pack, breed.kind).icon,
        effects: [{ kind: 'wanderer.pay', monster: breed.kind, master: breed.master }],
      }),
    );
  // Set here, and cleared by an arrival, so that a cancelled question is not asked again at once.
  state.threatWaits = true;
  if (choices.length === 0) step.log('log.noWanderer');
  const prompt = message('ask.wanderer', { cost: wandererCost(state) });
  step.ask({ topic: 'wanderer', side: 'overlord', figureId: null, prompt }, choices);
}

/** V6.17: the overlord pays, even if a feat then stops the monster from coming. */
export function payForWanderer(step: Step, { kind: monster, master }: Breed): void {
  const { state } = step;
  const cost = wandererCost(state);
  state.threat = Math.max(0, state.threat - cost);
  state.threatWaits = false;
  step.log('log.wandererCalled', { name: monsterCard(state, { kind: monster, master }).name, cost });
  step.queue(
    ...featWindows(state.heroes, 'wanderer', {
      unless: [{ kind: 'wanderer.arrive', monster, master }],
      instead: [],
    }),
  );
}

export function arrive(step: Step, breed: Breed): void {
  const { state } = step;
  const monster = spawn(step, { ...breed, wanderer: true }, placeAt(startCell(state)));
  if (!monster) return;
  step.log('log.wanderer', { who: nameOf(state, monster) });
  announce(step, 'wandererArrived', undefined, monster);
  step.queue({ kind: 'turn.begin', figureId: monster.id, arrival: true });
}

/** V2.4: a room has taken more figures of this breed than the box holds, so a wanderer gives its own up. */
export function reclaimFigure(step: Step, breed: Breed): void {
  const { state } = step;
  if (spareFigures(state, breed) >= 0) return;
  const choices = inPlay(state, breed)
    .filter((monster) => monster.wanderer)
    .map(
      (monster): Choice => ({
        label: message('choice.named', { name: nameOf(state, monster) }),
        icon: iconOf(state, monster),
        cells: cellsOf(state, monster),
        figureId: monster.id,
        effects: [{ kind: 'wanderer.vanish', figureId: monster.id }],
      }),
    );
  step.ask({ topic: 'reclaim', side: 'overlord', figureId: null, prompt: message('ask.reclaim') }, choices);
}

export function vanish(step: Step, monster: Monster): void {
  removeMonster(step, monster);
  step.log('log.wandererVanishes', { who: nameOf(step.state, monster) });
}
