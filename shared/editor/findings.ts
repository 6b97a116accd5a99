import type { Pack } from '../content/schema.ts';
import type { Bilingual } from '../core/text.ts';
import { errorAt, isError, type Problem } from '../files/problem.ts';
import { checkScenario } from '../scenario/checks/check-scenario.ts';
import { pointOfProblem } from '../scenario/checks/locate.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Point } from '../scenario/vocabulary.ts';
import { cellOf } from './layers.ts';
import type { Selection } from './selection.ts';
import { cellsOfThing, refTo, thingsOf } from './things.ts';

/** A problem of a draft, with its place on the map. */
export interface Finding extends Problem {
  at: Point | null;
  selection: Selection | null;
}

const MOST_FINDINGS = 50;

/** The checks speak of a file's keys and coordinates. An author who draws is shown the place instead. */
const WORDING: Record<string, Bilingual> = {
  noFloor: {
    en: 'There is no floor yet. Drag on the map to draw some.',
    fr: 'Il n’y a pas encore de sol. Glissez sur la carte pour en tracer.',
  },
  noObjective: {
    en: 'The heroes have no objective. Place a boss, or add one under Quest.',
    fr: 'Les héros n’ont pas d’objectif. Placez un boss, ou ajoutez-en un sous Quête.',
  },
  offFloor: { en: 'It is not on the floor.', fr: 'Ce n’est pas sur le sol.' },
  onTerrain: { en: 'It cannot stand on this terrain.', fr: 'Ce terrain ne peut pas l’accueillir.' },
  overlap: { en: 'Something else already takes this space.', fr: 'Autre chose occupe déjà cette case.' },
  doesNotFit: {
    en: 'It does not fit here. Its base needs clear floor of one tile, with no wall or door across it.',
    fr: 'Il ne tient pas ici. Son socle demande un sol dégagé sur une seule dalle, sans mur ni porte en travers.',
  },
  noFloorBeside: { en: 'It needs floor on both sides.', fr: 'Il lui faut du sol des deux côtés.' },
  doorsOverlap: { en: 'It lies across another door.', fr: 'Elle chevauche une autre porte.' },
  unknownName: {
    en: 'It refers to something that is no longer in the scenario.',
    fr: 'Cela renvoie à un élément qui n’est plus dans le scénario.',
  },
  bossCount: {
    en: 'A boss must be on the map exactly once for each size of party.',
    fr: 'Un boss doit figurer une fois sur la carte, et une seule, pour chaque taille d’équipe.',
  },
  keyNotPlaced: {
    en: 'Its key lies nowhere. Place it with the Treasure tool.',
    fr: 'Sa clé n’est nulle part. Placez-la avec l’outil Trésor.',
  },
  keyLockedAway: {
    en: 'The key lies behind its own door, or behind one whose key is locked away too.',
    fr: 'La clé se trouve derrière sa propre porte, ou derrière une porte dont la clé est enfermée elle aussi.',
  },
  unreachableTile: { en: 'No way leads here from the start.', fr: 'Aucun chemin n’y mène depuis le départ.' },
  unreachableTreasure: {
    en: 'No way leads here from the start.',
    fr: 'Aucun chemin n’y mène depuis le départ.',
  },
  caveInCutsOff: {
    en: 'Its rubble could cut off a hero or an objective (V5).',
    fr: 'Ses gravats pourraient isoler un héros ou un objectif (V5).',
  },
  notAZone: {
    en: 'Outdoors, each tile is a full zone of 6×6 (V8.3).',
    fr: 'En extérieur, chaque dalle est une zone pleine de 6×6 (V8.3).',
  },
  zoneOffGrid: {
    en: 'It is out of line with the other zones.',
    fr: 'Elle est décalée par rapport aux autres zones.',
  },
  noRoomToRoll: {
    en: 'It needs 2×2 of clear floor, with no wall or door across it.',
    fr: 'Il lui faut 2×2 cases de sol dégagé, sans mur ni porte en travers.',
  },
  twoPlacesAtOnce: {
    en: 'All objectives must hold at once, and the heroes cannot stand in two places.',
    fr: 'Tous les objectifs doivent être remplis à la fois, et les héros ne peuvent être à deux endroits.',
  },
};

const lack = (list: string, code: string): Problem => errorAt([list], { code, text: { en: code, fr: code } });

function* problemsOf(scenario: Scenario, pack: Pack): Generator<Problem> {
  if (Object.keys(scenario.tiles).length === 0) {
    yield lack('floor', 'noFloor');
    return;
  }
  if (scenario.objectives.length === 0) yield lack('objectives', 'noObjective');
  yield* checkScenario(scenario, pack);
}

function selectionOf(
  scenario: Scenario,
  pack: Pack,
  [list, index]: Problem['path'],
  at: Point | null,
): Selection | null {
  if (list === 'tiles' && typeof index === 'string') return { kind: 'tile', key: index };
  const concerned = thingsOf(scenario).filter((thing) =>
    list === 'bosses'
      ? 'boss' in thing.value && thing.value.boss === index
      : thing.list === list && thing.index === index,
  );
  const thing = concerned.find((each) => at && cellsOfThing(each, pack).includes(cellOf(at))) ?? concerned[0];
  return thing && list !== 'triggers' ? { kind: 'thing', ref: refTo(thing) } : null;
}

/** What is wrong with a draft, errors first. The pack must hold the draft's own content. */
export function findingsOf(scenario: Scenario, pack: Pack): Finding[] {
  const findings: Finding[] = [];
  for (const problem of problemsOf(scenario, pack)) {
    const { cause, path } = problem;
    const at = pointOfProblem(scenario, problem);
    const text = WORDING[cause.code] ?? cause.text;
    findings.push({
      ...problem,
      cause: { ...cause, text },
      at,
      selection: selectionOf(scenario, pack, path, at),
    });
    if (findings.length === MOST_FINDINGS) break;
  }
  return findings.sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
