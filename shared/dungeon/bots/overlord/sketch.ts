import { distance } from '../../../grid/cell.ts';
import type { Stand } from '../../board/move-graph.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { waysWithin } from '../chart/ways.ts';
import { imagined } from '../fight/arms.ts';
import { threatOf } from '../fight/danger.ts';
import type { Strike } from '../fight/strikes.ts';
import { figureIn, tokensOn } from '../figures.ts';
import { canWalk, mustChoose } from '../turn.ts';
import { bestStrike, FAIR_CHANCE, withdraws } from './monster.ts';
import { approachWay, refugeAmong } from './moves.ts';
import type { Skills } from './skills.ts';

/** What one monster would do in its turn, and what that would leave it open to. */
export interface Sketch {
  monster: FigureView;
  target: FigureView | undefined;
  /** The mean wounds that it would deal. */
  wounds: number;
  /** The mean wounds that each hero, by id, could then deal to it. */
  exposure: Map<string, number>;
  /** The board afterwards, with the target the weaker by those wounds. */
  after: DungeonView;
}

function meansOf({ turn }: DungeonView, monster: FigureView): { movement: number; attacks: number } {
  if (monster.done) return { movement: 0, attacks: 0 };
  const walks = canWalk(monster);
  if (turn?.figureId === monster.id)
    return { movement: walks && !mustChoose(turn) ? turn.movement : 0, attacks: turn.attacks };
  if (tokensOn(monster, 'stun') > 0) return { movement: 0, attacks: Number(monster.rank !== 'normal') };
  return { movement: walks ? monster.speed : 0, attacks: 1 + (monster.traits.attacksAgain ?? 0) };
}

function endOf(scene: Scene, skills: Skills): { stand: Stand; strike?: Strike; attacks: number } {
  const { movement, attacks } = meansOf(scene.view, scene.actor);
  const ways = waysWithin(scene, movement);
  // Attacks on an area come from the offers, which only the active monster has.
  const strike = attacks > 0 ? bestStrike(scene, ways, movement, { ...skills, usesAreas: false }) : undefined;
  if (!strike || strike.odds.hit < FAIR_CHANCE)
    return { stand: (movement > 0 && approachWay(scene, ways, skills)?.stand) || scene.here, attacks };
  const { stand, cost } = strike.way;
  if (!withdraws(scene, skills)) return { stand, strike, attacks };
  const onwards = ways.filter((way) => distance(way.stand.place.cell, stand.place.cell) <= movement - cost);
  return { stand: refugeAmong(scene, onwards, true, skills)?.stand ?? stand, strike, attacks };
}

/** Plays one monster's turn in the mind, with mean wounds in place of dice. It is the unit of the overlord's work. */
export function sketchTurn(view: DungeonView, monsterId: string, skills: Skills): Sketch | undefined {
  const monster = figureIn(view, monsterId);
  if (!monster) return undefined;
  const scene = new Scene(view, monster);
  const { stand, strike, attacks } = endOf(scene, skills);
  const wounds = attacks * (strike?.odds.wounds ?? 0);
  const figures = view.figures.map((figure) => {
    if (figure === monster)
      return { ...figure, cells: stand.cells, turned: stand.place.turned === true, done: true };
    // Mean wounds never make a fall certain.
    return figure === strike?.target
      ? { ...figure, life: Math.max(1, Math.round(figure.life - wounds)) }
      : figure;
  });
  const exposure = new Map(scene.foes.map((foe) => [foe.id, foe.escort ? 0 : threatOf(scene, foe)(stand)]));
  return { monster, target: strike?.target, wounds, exposure, after: imagined(view, figures) };
}
