export const scenarioCause = {
  rowTooLong: 'Cette rangée dépasse la limite de {limit} cases.',
  tooManyEdges: 'Mis bout à bout, murs et portes dépassent ce que la plus grande carte peut contenir.',
  badTileKey:
    'La clé d’une dalle est un seul caractère, autre qu’un point ou une espace\u00a0: «\u00a0{name}\u00a0» ne convient pas.',
  unknownFloor:
    'Le caractère «\u00a0{name}\u00a0» en {at} n’est pas une clé de "tiles". Écrivez un point pour la roche.',
  unknownTerrain:
    'Le caractère «\u00a0{name}\u00a0» en {at} n’est pas un terrain. Écrivez un point pour un sol nu, ou l’un de ces caractères\u00a0: {known}.',
  emptyTile: 'La dalle «\u00a0{name}\u00a0» n’a aucune case dans "floor".',
  offFloor: '{at} n’est pas sur une dalle.',
  onTerrain:
    '{at} est {terrain, select, rubble {sous des gravats} water {dans l’eau} lava {dans la lave} pit {dans une fosse} other {sur un terrain où l’on ne peut se tenir sans danger}}.',
  overlap: '{at} est déjà occupé par {other}.',
  doesNotFit:
    'Le socle de {width}×{height} de ce monstre ne tient pas en {at}\u00a0: il lui faut un sol dégagé sur une seule dalle, sans mur ni porte en travers.',
  tooFewStarts: 'Quatre héros ont besoin de 4 cases de départ, et il y en a {count}.',
  notOnGridLine:
    'De {from} à {to}, on ne suit pas une ligne de la grille. Les deux coins doivent être distincts et avoir le même x ou le même y.',
  noFloorBeside: 'De {from} à {to}, il faut du sol des deux côtés, or {at} est dans la roche.',
  doorsOverlap: 'Cette porte chevauche {other}.',
  wideSecretDoor: 'Une porte secrète fait 1 case de large (V3.6), et celle-ci en fait {width}.',
  emptyRange: 'Le minimum, {min}, dépasse le maximum, {max}.',
  unknownName:
    '{what, select, monster {Monstre inconnu\u00a0:} item {Objet inconnu\u00a0:} key {Clé inconnue\u00a0:} boss {Boss inconnu\u00a0:} door {Porte inconnue\u00a0:} secretDoor {Porte secrète inconnue\u00a0:} tile {Dalle inconnue\u00a0:} action {Action inconnue\u00a0:} order {Ordre inconnu\u00a0:} escort {Personnage escorté inconnu\u00a0:} hazard {Rocher ou mur broyeur inconnu\u00a0:} object {Élément inconnu\u00a0:} lever {Levier inconnu\u00a0:} region {Région inconnue\u00a0:} timer {Aucun déclencheur ne lance le compte à rebours} counter {Aucun déclencheur ne modifie le compteur} other {Boss ou monstre inconnu\u00a0:}} «\u00a0{name}\u00a0».',
  duplicateId: 'L’identifiant «\u00a0{name}\u00a0» sert déjà à {other}.',
  needlessOf: 'Le moment «\u00a0{name}\u00a0» ne prend pas de "of".',
  bossCount:
    'À {heroes} héros, le boss «\u00a0{name}\u00a0» {count, plural, =0 {n’est pas sur la carte} other {est # fois sur la carte}}.',
  keyNotPlaced: 'La clé «\u00a0{name}\u00a0» est nécessaire ici, mais "treasure" ne la place nulle part.',
  keyLockedAway:
    'La clé «\u00a0{name}\u00a0» se trouve derrière sa propre porte, ou derrière une porte dont la clé est enfermée elle aussi.',
  unreachableTile: 'Aucun chemin ne mène du départ à la dalle «\u00a0{name}\u00a0».',
  unreachableTreasure: 'Aucun chemin ne mène du départ au trésor en {at}.',
  unreachableObject: 'Aucun chemin ne mène du départ à l’élément en {at}.',
  unreachableObjective: 'Les héros ne peuvent pas atteindre cet objectif.',
  secretObjective:
    'Cet objectif risque de n’être accessible que par un passage secret, que les héros ne trouveront peut-être jamais.',
  caveInCutsOff:
    'Une fois tous les éboulements déclenchés, les gravats de celui-ci isolent {at}, où peut se trouver un héros ou un objectif (V5).',
  tooManyEntries: 'Il y a ici {count, number} éléments, au-delà de la limite de {limit, number}.',
  regionsTooLarge: 'Ensemble, les régions dépassent la limite de {limit, number} cases.',
  trapTooLarge: 'Ce piège dépasse la limite de {limit} cases.',
  notAZone:
    'En extérieur, chaque dalle est une zone pleine de 6×6 (V8.3), ce que «\u00a0{name}\u00a0» n’est pas.',
  zoneOffGrid:
    'La zone «\u00a0{name}\u00a0» est décalée par rapport à celle en {at}. Les zones se suivent sur une même grille de 6×6.',
  ambushIndoors: 'Une embuscade n’a sa place que dans un scénario en extérieur (V8.1).',
  trapOutdoors: 'En extérieur, les pièges sont des embuscades (V8.1), et celui-ci n’en est pas une.',
  thickCrushingWall: 'Un mur broyeur est une seule rangée de cases, en travers de sa marche.',
  noRoomToRoll:
    'Il faut à un rocher ou à une rampe 2×2 cases de sol dégagé, sans mur ni porte en travers, ce qui manque en {at}.',
  emptyRegion: 'Cette région ne couvre aucune case de sol.',
  tooFewFigures:
    'Cette dalle compte plus de ces monstres que la boîte n’a de figurines, soit {figures}. Ils apparaîtront tous (V2.4).',
  noWandererFigure: 'Ce monstre n’a aucune figurine\u00a0: il ne pourra jamais errer (V2.3).',
  triggerLoop:
    'Ce déclencheur ne s’arrêterait jamais\u00a0: il ouvre une porte que ses déclencheurs referment et rouvrent sans fin.',
  namelessButton: 'Un bouton a besoin d’un nom, que le Seigneur y lit.',
  noPicture: 'Cette action n’a pas d’image à montrer.',
  needlessCost: 'Seul un bouton a un coût.',
  noActor: 'Aucune figurine ne provoque ce moment, donc personne n’a agi.',
  notLasting: 'Un déclencheur permanent ne peut que modifier des figurines et afficher des rappels.',
  onlyLasting: 'Un rappel va dans un déclencheur permanent.',
  powersOnly: 'Seul un pouvoir peut faire cela, pas un déclencheur.',
  wrongObject:
    'Cet élément {need, select, life {n’a pas de vie et ne peut donc pas être attaqué} portable {ne peut pas être porté} other {ne peut pas être utilisé}}.',
  carriedWithLife: 'Un élément qui a de la vie ne peut pas être porté.',
  barredWithKey: 'Seul un déclencheur ouvre cette porte, qui ne prend donc pas de clé.',
  neverOpened: 'Seul un déclencheur peut ouvrir cette porte, et aucun ne le fait.',
  idleLever: 'Ce levier ne sert à rien\u00a0: aucun déclencheur ni objectif ne le nomme.',
  idleBoulder: 'Ce rocher attend, et aucun déclencheur ne le lance.',
  openerLockedAway:
    'Les héros ne peuvent pas atteindre le levier, ni rien de ce qui ouvre cette porte verrouillée.',
  twoPlacesAtOnce:
    'Tous les objectifs doivent être remplis à la fois, et les héros ne peuvent se tenir à la fois ici et là où les veut {other}.',
  crampedGoal: 'Il faut 4 cases à quatre héros pour remplir cet objectif, et il y en a {count}.',
  unusualTreasure: 'Un donjon compte 3 tas d’or et 2 coffres (V9.4). Celui-ci en a {goldPiles} et {chests}.',
};
