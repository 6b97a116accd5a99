import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { gap } from '../figures.ts';
import { END_TURN } from '../turn.ts';
import { meansOf } from './means.ts';
import { aimFirst, FAIR_CHANCE } from './monster.ts';
import { doorOnTheWay, moveAlong, slamDoor } from './moves.ts';
import { musterIn } from './muster.ts';
import { planTurn } from './plan.ts';
import { isSafeOn } from './prospects.ts';
import type { Skills } from './skills.ts';
import { bestMove } from './tactics.ts';

/** No hero can strike a monster that is further off, so it just walks. */
const OUT_OF_IT = 20;
/** A monster that waits leaves a door shut, once the heroes are this near. */
const LURKING = 10;

/** The first monster of the best plan, if several can strike. */
export function nextToPlay(view: DungeonView, skills: Skills): FigureView | undefined {
  const { ready } = musterIn(view);
  return ready.length > 1 ? planTurn(view, ready, skills).order[0] : ready[0];
}

export function hardCommand(view: DungeonView, monster: FigureView, skills: Skills): Command {
  const scene = new Scene(view, monster);
  if (scene.foes.length === 0) return END_TURN;
  const { movement, attacks } = meansOf(view, monster);
  const apart = Math.min(...scene.foes.map(({ cells }) => gap(cells, monster.cells)));
  const muster = apart < OUT_OF_IT ? musterIn(view) : undefined;
  const waits = muster?.waiting.has(monster.id) ?? false;
  const ready = muster?.ready.includes(monster) ? muster.ready : [];
  const focusId = ready.length > 1 ? planTurn(view, ready, skills).focusId : undefined;
  const { strike, way } = bestMove(scene, { ...skills, focusId }, waits);

  const mayOpen = attacks > 0 && movement > 0 && !(waits && apart <= LURKING);
  const opening = mayOpen && (strike?.odds.hit ?? 0) < FAIR_CHANCE && doorOnTheWay(scene, movement, skills);
  if (opening) return opening;
  if (strike) return aimFirst(scene, skills) ?? strike.command();
  const slam = attacks === 0 && !isSafeOn(view, monster, monster.cells) ? slamDoor(scene) : undefined;
  return slam ?? moveAlong(way) ?? END_TURN;
}
