import { causesFrom } from '../../files/problem.ts';
import type { Point } from '../vocabulary.ts';

/** A point as the file writes it. */
export const pointText = ([x, y]: Point): string => `[${x}, ${y}]`;

export const scenarioCause = causesFrom({
  rowTooLong: {
    en: 'This row is longer than the limit of {limit} cells.',
    fr: 'Cette rangée dépasse la limite de {limit} cases.',
  },
  tooManyEdges: {
    en: 'The walls and doors are longer in all than the largest map has room for.',
    fr: 'Mis bout à bout, murs et portes dépassent ce que la plus grande carte peut contenir.',
  },
  badTileKey: {
    en: 'A tile’s key is one character, other than a dot or a space, so “{name}” will not do.',
    fr: 'La clé d’une dalle est un seul caractère, autre qu’un point ou une espace : « {name} » ne convient pas.',
  },
  unknownFloor: {
    en: 'The character “{name}” at {at} is not a key of "tiles". Write a dot for solid rock.',
    fr: 'Le caractère « {name} » en {at} n’est pas une clé de "tiles". Écrivez un point pour la roche.',
  },
  unknownTerrain: {
    en: 'The character “{name}” at {at} is not terrain. Write # for rubble, ~ for water, o for a pit, % for mud, ^ for lava, * for ice, T for a tree, a colon for mist or a dot for plain ground.',
    fr: 'Le caractère « {name} » en {at} n’est pas un terrain. Écrivez # pour des gravats, ~ pour de l’eau, o pour une fosse, % pour de la boue, ^ pour de la lave, * pour de la glace, T pour un arbre, un deux-points pour de la brume ou un point pour un sol nu.',
  },
  emptyTile: {
    en: 'The tile “{name}” has no cell in "floor".',
    fr: 'La dalle « {name} » n’a aucune case dans "floor".',
  },
  offFloor: { en: '{at} is not on the floor.', fr: '{at} n’est pas sur une dalle.' },
  onTerrain: {
    en: '{at} is {terrain, select, rubble {under rubble} water {in water} lava {in lava} other {in a pit}}.',
    fr: '{at} est {terrain, select, rubble {sous des gravats} water {dans l’eau} lava {dans la lave} other {dans une fosse}}.',
  },
  overlap: { en: '{at} is already taken by {other}.', fr: '{at} est déjà occupé par {other}.' },
  doesNotFit: {
    en: 'This monster’s base of {width}×{height} does not fit at {at}: it needs clear floor of one tile, with no wall or door across it.',
    fr: 'Le socle de {width}×{height} de ce monstre ne tient pas en {at} : il lui faut un sol dégagé sur une seule dalle, sans mur ni porte en travers.',
  },
  tooFewStarts: {
    en: 'Four heroes need 4 start spaces, and there {count, plural, one {is #} other {are #}}.',
    fr: 'Quatre héros ont besoin de 4 cases de départ, et il y en a {count}.',
  },
  notOnGridLine: {
    en: '{from} to {to} does not run along a grid line. The two corners must differ, and share their x or their y.',
    fr: 'De {from} à {to}, on ne suit pas une ligne de la grille. Les deux coins doivent être distincts et avoir le même x ou le même y.',
  },
  noFloorBeside: {
    en: '{from} to {to} needs floor on both sides, but {at} is solid rock.',
    fr: 'De {from} à {to}, il faut du sol des deux côtés, or {at} est dans la roche.',
  },
  doorsOverlap: { en: 'This door lies across {other}.', fr: 'Cette porte chevauche {other}.' },
  wideSecretDoor: {
    en: 'A secret door is 1 space wide (V3.6), and this one is {width}.',
    fr: 'Une porte secrète fait 1 case de large (V3.6), et celle-ci en fait {width}.',
  },
  emptyRange: {
    en: 'The minimum, {min}, is above the maximum, {max}.',
    fr: 'Le minimum, {min}, dépasse le maximum, {max}.',
  },
  unknownName: {
    en: '{what, select, monster {Unknown monster} item {Unknown item} key {Unknown key} boss {Unknown boss} door {Unknown door} secretDoor {Unknown secret door} tile {Unknown tile} action {Unknown action} order {Unknown order} escort {Unknown escorted figure} hazard {Unknown boulder or crushing wall} lever {Unknown lever} region {Unknown region} timer {No trigger starts the timer} counter {No trigger changes the counter} other {Unknown boss or monster}} “{name}”.',
    fr: '{what, select, monster {Monstre inconnu :} item {Objet inconnu :} key {Clé inconnue :} boss {Boss inconnu :} door {Porte inconnue :} secretDoor {Porte secrète inconnue :} tile {Dalle inconnue :} action {Action inconnue :} order {Ordre inconnu :} escort {Personnage escorté inconnu :} hazard {Rocher ou mur broyeur inconnu :} lever {Levier inconnu :} region {Région inconnue :} timer {Aucun déclencheur ne lance le compte à rebours} counter {Aucun déclencheur ne modifie le compteur} other {Boss ou monstre inconnu :}} « {name} ».',
  },
  duplicateId: {
    en: 'The id “{name}” is already used by {other}.',
    fr: 'L’identifiant « {name} » sert déjà à {other}.',
  },
  needlessOf: {
    en: 'The moment “{name}” takes no "of".',
    fr: 'Le moment « {name} » ne prend pas de "of".',
  },
  bossCount: {
    en: 'With {heroes} heroes, the boss “{name}” is {count, plural, =0 {not on the map} other {on the map # times}}.',
    fr: 'À {heroes} héros, le boss « {name} » {count, plural, =0 {n’est pas sur la carte} other {est # fois sur la carte}}.',
  },
  keyNotPlaced: {
    en: 'The key “{name}” is needed here, but "treasure" puts it nowhere.',
    fr: 'La clé « {name} » est nécessaire ici, mais "treasure" ne la place nulle part.',
  },
  keyLockedAway: {
    en: 'The key “{name}” lies behind its own door, or behind one whose key is locked away too.',
    fr: 'La clé « {name} » se trouve derrière sa propre porte, ou derrière une porte dont la clé est enfermée elle aussi.',
  },
  unreachableTile: {
    en: 'No way leads from the start to the tile “{name}”.',
    fr: 'Aucun chemin ne mène du départ à la dalle « {name} ».',
  },
  unreachableTreasure: {
    en: 'No way leads from the start to the treasure at {at}.',
    fr: 'Aucun chemin ne mène du départ au trésor en {at}.',
  },
  unreachableObjective: {
    en: 'The heroes cannot reach this objective.',
    fr: 'Les héros ne peuvent pas atteindre cet objectif.',
  },
  secretObjective: {
    en: 'This objective may be out of reach but for a secret passage, which the heroes may never find.',
    fr: 'Cet objectif risque de n’être accessible que par un passage secret, que les héros ne trouveront peut-être jamais.',
  },
  caveInCutsOff: {
    en: 'Once every cave-in has fallen, this one’s rubble cuts off {at}, where a hero or an objective could be (V5).',
    fr: 'Une fois tous les éboulements déclenchés, les gravats de celui-ci isolent {at}, où peut se trouver un héros ou un objectif (V5).',
  },
  tooManyEntries: {
    en: 'There are {count, number} entries here, above the limit of {limit, number}.',
    fr: 'Il y a ici {count, number} éléments, au-delà de la limite de {limit, number}.',
  },
  regionsTooLarge: {
    en: 'Together, the regions cover more than the limit of {limit, number} cells.',
    fr: 'Ensemble, les régions dépassent la limite de {limit, number} cases.',
  },
  trapTooLarge: {
    en: 'This trap covers more than the limit of {limit} cells.',
    fr: 'Ce piège dépasse la limite de {limit} cases.',
  },
  notAZone: {
    en: 'Outdoors, each tile is a full zone of 6×6 (V8.3), and “{name}” is not.',
    fr: 'En extérieur, chaque dalle est une zone pleine de 6×6 (V8.3), ce que « {name} » n’est pas.',
  },
  zoneOffGrid: {
    en: 'The zone “{name}” is out of line with the zone at {at}. Zones lie side by side, on one grid of 6×6.',
    fr: 'La zone « {name} » est décalée par rapport à celle en {at}. Les zones se suivent sur une même grille de 6×6.',
  },
  ambushIndoors: {
    en: 'An ambush belongs in an outdoor scenario (V8.1).',
    fr: 'Une embuscade n’a sa place que dans un scénario en extérieur (V8.1).',
  },
  trapOutdoors: {
    en: 'Outdoors, traps are ambushes (V8.1), and this one is not.',
    fr: 'En extérieur, les pièges sont des embuscades (V8.1), et celui-ci n’en est pas une.',
  },
  thickCrushingWall: {
    en: 'A crushing wall is a single row of cells, across the way that it moves.',
    fr: 'Un mur broyeur est une seule rangée de cases, en travers de sa marche.',
  },
  noRoomToRoll: {
    en: 'A boulder or a ramp needs 2×2 of clear floor, with no wall or door across it, and {at} has none.',
    fr: 'Il faut à un rocher ou à une rampe 2×2 cases de sol dégagé, sans mur ni porte en travers, ce qui manque en {at}.',
  },
  emptyRegion: {
    en: 'This region covers no floor.',
    fr: 'Cette région ne couvre aucune case de sol.',
  },
  tooFewFigures: {
    en: 'This tile holds more of this monster than the box has figures, which is {figures}. They will all appear (V2.4).',
    fr: 'Cette dalle compte plus de ces monstres que la boîte n’a de figurines, soit {figures}. Ils apparaîtront tous (V2.4).',
  },
  noWandererFigure: {
    en: 'This monster has no figure, so it can never wander in (V2.3).',
    fr: 'Ce monstre n’a aucune figurine : il ne pourra jamais errer (V2.3).',
  },
  triggerLoop: {
    en: 'This trigger would never stop: it opens a door whose triggers close and open it again, over and over.',
    fr: 'Ce déclencheur ne s’arrêterait jamais : il ouvre une porte que ses déclencheurs referment et rouvrent sans fin.',
  },
  idleLever: {
    en: 'This lever does nothing: no trigger or objective names it.',
    fr: 'Ce levier ne sert à rien : aucun déclencheur ni objectif ne le nomme.',
  },
  idleBoulder: {
    en: 'This boulder waits, and no trigger starts it.',
    fr: 'Ce rocher attend, et aucun déclencheur ne le lance.',
  },
  openerLockedAway: {
    en: 'The heroes cannot reach the lever, or whatever else opens this locked door.',
    fr: 'Les héros ne peuvent pas atteindre le levier, ni rien de ce qui ouvre cette porte verrouillée.',
  },
  twoPlacesAtOnce: {
    en: 'All objectives must hold at once, and the heroes cannot stand both here and where {other} wants them.',
    fr: 'Tous les objectifs doivent être remplis à la fois, et les héros ne peuvent se tenir à la fois ici et là où les veut {other}.',
  },
  crampedGoal: {
    en: 'Four heroes need 4 spaces to meet this objective, and there {count, plural, one {is #} other {are #}}.',
    fr: 'Il faut 4 cases à quatre héros pour remplir cet objectif, et il y en a {count}.',
  },
  unusualTreasure: {
    en: 'A dungeon holds 3 gold piles and 2 chests (V9.4). This one has {goldPiles} and {chests}.',
    fr: 'Un donjon compte 3 tas d’or et 2 coffres (V9.4). Celui-ci en a {goldPiles} et {chests}.',
  },
});
