export const bundleCause = {
  zipCutOff: 'L’archive s’arrête trop tôt\u00a0: elle est tronquée. Redemandez le fichier.',
  zipDamaged: 'L’archive est endommagée. Redemandez le fichier.',
  entryDamaged:
    '«\u00a0{name}\u00a0» est endommagé, ou n’a pas la taille annoncée par l’archive. Redemandez le fichier.',
  entryLocked:
    '«\u00a0{name}\u00a0» est chiffré, ou compressé d’une façon qu’Oubliette ne lit pas. Recréez l’archive sans mot de passe.',
  unsafePath: 'L’archive contient «\u00a0{name}\u00a0», un chemin qui mène hors d’elle.',
  entryTwice: 'L’archive contient deux fois «\u00a0{name}\u00a0».',
  tooManyEntries: 'L’archive contient plus de {limit, number} fichiers.',
  unpacksTooLarge: 'Une fois décompressée, l’archive dépasse la limite de {megabytes} Mo.',
  tooMuchText: 'Les scénarios de l’archive dépassent la limite de {megabytes} Mo.',
  notBundle: 'Cette archive zip ne vient pas d’Oubliette\u00a0: elle ne contient pas «\u00a0{name}\u00a0».',
  isSave:
    'C’est l’export d’une partie, d’un héros ou d’une campagne en cours. Importez-le depuis Parties enregistrées ou Campagne.',
  missingEntry: 'Il manque «\u00a0{name}\u00a0» dans l’archive.',
  wrongId: 'L’identifiant est «\u00a0{found}\u00a0», mais le nom du fichier indique «\u00a0{name}\u00a0».',
  inEntry: 'Dans {name}\u00a0: {message}',
  leftBehind:
    'Héros, exploits et magasin dépendent de ceux qui jouent\u00a0: le fichier n’emporte pas ce que vos packs font de\u00a0: {names}. Partagez aussi les packs.',
  missingPicture:
    'L’image {name} manque\u00a0: on jouera sans elle. Seul un fichier .oubliette transporte des images.',
  alteredPicture:
    '«\u00a0{name}\u00a0» n’est pas l’image que son nom désigne. Changez les images dans l’éditeur, puis publiez de nouveau.',
  notPicture: 'Ce n’est pas une image PNG, JPEG ou WebP.',
  pictureDamaged: 'L’image est endommagée ou tronquée.',
  pictureTooHeavy: 'L’image dépasse la limite de {megabytes} Mo.',
  pictureTooLarge:
    'L’image mesure {width, number} × {height, number} pixels. La limite est de {side, number} par côté et de {megapixels} millions en tout.',
  exportTooLarge: 'Le fichier dépasserait la limite de {megabytes} Mo. Utilisez des images plus petites.',
  chooseScenario: 'Choisissez un des scénarios de ce fichier avec --scenario\u00a0: {names}.',
  isPack: 'C’est un pack de héros, de monstres ou d’objets, pas une carte.',
  shippedId:
    '«\u00a0{id}\u00a0» appartient à {kind, select, campaign {une campagne fournie} other {un scénario fourni}} avec Oubliette. Choisissez un autre identifiant.',
  shippedInstead:
    '«\u00a0{title}\u00a0» a l’identifiant d’un scénario fourni avec Oubliette\u00a0: la campagne utilisera celui-là, et non sa propre copie.',
};
