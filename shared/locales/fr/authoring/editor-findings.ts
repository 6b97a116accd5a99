export const wording = {
  noFloor: 'Il n’y a pas encore de sol. Glissez sur la carte pour en tracer.',
  noObjective: 'Les héros n’ont pas d’objectif. Placez un boss, ou ajoutez-en un sous Quête.',
  offFloor: 'Ce n’est pas sur le sol.',
  onTerrain: 'Ce terrain ne peut pas l’accueillir.',
  overlap: 'Autre chose occupe déjà cette case.',
  doesNotFit:
    'Il ne tient pas ici. Son socle demande un sol dégagé sur une seule dalle, sans mur ni porte en travers.',
  noFloorBeside: 'Il lui faut du sol des deux côtés.',
  doorsOverlap: 'Elle chevauche une autre porte.',
  unknownName: 'Cela renvoie à un élément qui n’est plus dans le scénario.',
  bossCount: 'Un boss doit figurer une fois sur la carte, et une seule, pour chaque taille d’équipe.',
  keyNotPlaced: 'Sa clé n’est nulle part. Placez-la avec l’outil Trésor.',
  keyLockedAway:
    'La clé se trouve derrière sa propre porte, ou derrière une porte dont la clé est enfermée elle aussi.',
  unreachableTile: 'Aucun chemin n’y mène depuis le départ.',
  unreachableTreasure: 'Aucun chemin n’y mène depuis le départ.',
  unreachableObject: 'Aucun chemin n’y mène depuis le départ.',
  caveInCutsOff: 'Ses gravats pourraient isoler un héros ou un objectif (V5).',
  notAZone: 'En extérieur, chaque dalle est une zone pleine de 6×6 (V8.3).',
  zoneOffGrid: 'Elle est décalée par rapport aux autres zones.',
  noRoomToRoll: 'Il lui faut 2×2 cases de sol dégagé, sans mur ni porte en travers.',
  twoPlacesAtOnce:
    'Tous les objectifs doivent être remplis à la fois, et les héros ne peuvent être à deux endroits.',
};
