export const archiveCause = {
  notExport: 'Ce fichier n’est pas une partie, un héros ou une campagne exportés depuis Oubliette.',
  isBundle:
    'Cette archive ne contient ni partie, ni héros, ni campagne exportés. Un fichier .oubliette de scénarios s’ouvre dans la bibliothèque.',
  damaged: 'Le fichier est endommagé, à « {place} ». Demandez qu’il soit exporté de nouveau.',
  tooHeavy: '« {name} » contient bien plus qu’aucune partie.',
  newerGame:
    'Cette partie vient d’une version plus récente d’Oubliette. Mettez l’application à jour pour l’ouvrir.',
  olderGame: 'Cette partie est dans un ancien format, que cette version d’Oubliette ne sait pas convertir.',
  unplayable: 'La partie de ce fichier est endommagée : son historique ne mène à aucune position jouable.',
};
