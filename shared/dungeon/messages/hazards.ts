import { BASE_RULES as B } from '../vocabulary.ts';
import { count, entry, TERRAIN, WHO } from './entry.ts';

/** Terrain, moving traps, the outdoors, levers and escorts. */
export const hazardMessages = {
  'log.lava': entry(`${WHO} is in the <r>lava</r>.`, `${WHO} est dans la <r>lave</r>.`, 'V5.4'),
  'log.hiddenLava': entry(
    `The floor cracks under ${WHO}: hidden <r>lava</r>!`,
    `Le sol se fend sous ${WHO} : de la <r>lave</r> cachée !`,
    'V5.4',
  ),
  'log.moved': entry(`${WHO} is moved by force.`, `${WHO} subit un déplacement forcé.`),
  'log.movedAside': entry(
    `${WHO} has to make way, and goes to the nearest free space.`,
    `${WHO} doit céder la place, et gagne la case libre la plus proche.`,
  ),
  'log.groundChanges': entry(`The ground changes: ${TERRAIN.en}.`, `Le terrain change : ${TERRAIN.fr}.`),
  'roll.ice': entry('{who}: ice', '{who} : glace'),
  'log.slips': entry(
    `A surge: ${WHO} slips on the <r>ice</r>, and the turn ends.`,
    `Un éclair : ${WHO} glisse sur la <r>glace</r>, et son tour s’achève.`,
    B.ice,
  ),
  'log.blades': entry(
    `${WHO} sets off hidden <r>blades</r>.`,
    `${WHO} déclenche des <r>scies</r> cachées.`,
    'V5.6',
  ),
  'log.bladesCut': entry(`The <r>blades</r> cut ${WHO}.`, `Les <r>scies</r> entaillent ${WHO}.`, 'V5.6'),
  'log.darts': entry(
    `${WHO} steps into a hidden <r>dart field</r>.`,
    `${WHO} entre dans un <r>champ de fléchettes</r> caché.`,
    B.darts,
  ),
  'log.dartsHit': entry(
    `No enhancement: the <r>darts</r> hit ${WHO}.`,
    `Pas d’augmentation : les <r>fléchettes</r> touchent ${WHO}.`,
    B.darts,
  ),
  'log.dartsMiss': entry(
    `An enhancement: the <r>darts</r> miss ${WHO}.`,
    `Une augmentation : les <r>fléchettes</r> manquent ${WHO}.`,
    B.darts,
  ),
  'roll.boulder': entry('The boulder', 'Le boulet'),
  'log.boulderStarts': entry(
    'A <r>boulder</r> starts to roll.',
    'Un <r>boulet</r> se met à rouler.',
    B.boulders,
  ),
  'log.boulderRolls': entry(
    `The <r>boulder</r> rolls ${count('spaces', 'space')}.`,
    `Le <r>boulet</r> avance de ${count('spaces', 'case')}.`,
    B.boulders,
  ),
  'log.runOver': entry(`The boulder <r>runs over</r> ${WHO}.`, `Le boulet <r>écrase</r> ${WHO}.`, 'V5.5'),
  'log.boulderBreaks': entry('The <r>boulder</r> is destroyed.', 'Le <r>boulet</r> est détruit.', B.boulders),
  'log.crushingWall': entry(
    `${WHO} sets off a <r>crushing wall</r>.`,
    `${WHO} déclenche un <r>mur broyeur</r>.`,
    B.crushingWalls,
  ),
  'log.wallStarts': entry(
    'A <r>wall</r> starts to move.',
    'Un <r>mur</r> se met en marche.',
    B.crushingWalls,
  ),
  'log.pushed': entry(`The wall <r>pushes</r> ${WHO}.`, `Le mur <r>pousse</r> ${WHO}.`, B.crushingWalls),
  'log.crushed': entry(`The wall <r>crushes</r> ${WHO}.`, `Le mur <r>broie</r> ${WHO}.`, B.crushingWalls),
  'log.wallStops': entry('The <r>wall</r> comes to rest.', 'Le <r>mur</r> s’immobilise.', B.crushingWalls),
  'log.ambush': entry(
    `${WHO} walks into an <r>ambush</r>.`,
    `${WHO} tombe dans une <r>embuscade</r>.`,
    'V8.1',
  ),
  'ask.ambush': entry(
    'An <r>ambush</r> springs. Pick a space for: <b>{monster}</b>.',
    'Une <r>embuscade</r> ! Choisissez une case pour : <b>{monster}</b>.',
    'V8.1',
  ),
  'ask.ambushFound': entry(
    'An ambush is <r>found</r>. Pick a space for: <b>{monster}</b>.',
    'Une embuscade est <r>détectée</r>. Choisissez une case pour : <b>{monster}</b>.',
    'V8.2',
  ),
  'log.ambusherStrikes': entry(
    `${WHO} breaks cover, and <r>acts at once</r>.`,
    `${WHO} surgit et <r>agit aussitôt</r>.`,
    'V8.1',
  ),
  'log.ambusherFound': entry(
    `${WHO} is <r>flushed out</r>.`,
    `${WHO} doit <r>sortir de sa cachette</r>.`,
    'V8.2',
  ),
  'offer.look': entry('Stop and look', 'Observer'),
  'detail.look': entry(
    'Reveals the next zone, and gives up the rest of the move.',
    'Révèle la zone voisine, et met fin au mouvement.',
    'V8.3',
  ),
  'ask.zone': entry(
    `${WHO} stands on a <r>corner</r>. Which zone is revealed?`,
    `${WHO} est sur un <r>coin</r>. Quelle zone est révélée ?`,
    'V8.4',
  ),
  'choice.zone': entry(
    '{heading, select, north {North} east {East} south {South} other {West}}',
    '{heading, select, north {Au nord} east {À l’est} south {Au sud} other {À l’ouest}}',
  ),
  'refuse.notAtEdge': entry(
    'A zone is revealed from its <r>edge</r>.',
    'Une zone se révèle depuis son <r>bord</r>.',
    'V8.3',
  ),
  'refuse.oneZone': entry(
    'A hero reveals <r>one zone</r> a turn.',
    'Un héros ne révèle qu’<r>une zone</r> par tour.',
    'V8.3',
  ),
  'offer.lever': entry('Use: {lever}', 'Actionner : {lever}'),
  'log.lever': entry(`${WHO} uses: <b>{lever}</b>.`, `${WHO} actionne : <b>{lever}</b>.`),
  'refuse.noLever': entry(
    'There is nothing to use there.',
    'Il n’y a rien à actionner ici.',
    B.leversAndEscorts,
  ),
  'refuse.leverTooFar': entry(
    '{who} must stand on it or <r>next to it</r>.',
    '{who} doit être dessus ou <r>à côté</r>.',
    B.leversAndEscorts,
  ),
  'log.escortFreed': entry(
    `${WHO} <r>joins</r> the party.`,
    `${WHO} <r>rejoint</r> l’équipe.`,
    B.leversAndEscorts,
  ),
  'log.escortJoins': entry(
    `The heroes must <r>protect</r>: ${WHO}.`,
    `Les héros doivent <r>protéger</r> : ${WHO}.`,
    B.leversAndEscorts,
  ),
  'log.doorClosesItself': entry('A door swings shut.', 'Une porte se referme.'),
  'log.wandererCalled': entry(
    'For {cost} threat, the overlord calls a <r>wandering monster</r>: {name}.',
    'Pour {cost} de menace, le Seigneur appelle un <r>monstre errant</r> : {name}.',
    'V2.3',
  ),
};
