import { causesFrom } from '../files/problem.ts';

/** What can be wrong with a bundle or a picture. */
export const bundleCause = causesFrom({
  zipCutOff: {
    en: 'The bundle ends too soon: it was cut off. Ask for the file again.',
    fr: 'L’archive s’arrête trop tôt : elle est tronquée. Redemandez le fichier.',
  },
  zipDamaged: {
    en: 'The bundle is damaged. Ask for the file again.',
    fr: 'L’archive est endommagée. Redemandez le fichier.',
  },
  entryDamaged: {
    en: '“{name}” is damaged, or is not the size that the bundle claims. Ask for the file again.',
    fr: '« {name} » est endommagé, ou n’a pas la taille annoncée par l’archive. Redemandez le fichier.',
  },
  entryLocked: {
    en: '“{name}” is encrypted, or packed in a way that Oubliette does not read. Zip it again with no password.',
    fr: '« {name} » est chiffré, ou compressé d’une façon qu’Oubliette ne lit pas. Recréez l’archive sans mot de passe.',
  },
  unsafePath: {
    en: 'The bundle holds “{name}”, a path that leads outside it.',
    fr: 'L’archive contient « {name} », un chemin qui mène hors d’elle.',
  },
  entryTwice: { en: 'The bundle holds “{name}” twice.', fr: 'L’archive contient deux fois « {name} ».' },
  tooManyEntries: {
    en: 'The bundle holds more than {limit, number} files.',
    fr: 'L’archive contient plus de {limit, number} fichiers.',
  },
  unpacksTooLarge: {
    en: 'Unpacked, the bundle is larger than the limit of {megabytes} MB.',
    fr: 'Une fois décompressée, l’archive dépasse la limite de {megabytes} Mo.',
  },
  tooMuchText: {
    en: 'The bundle’s scenarios are larger than the limit of {megabytes} MB.',
    fr: 'Les scénarios de l’archive dépassent la limite de {megabytes} Mo.',
  },
  notBundle: {
    en: 'This zip file is not an Oubliette bundle: it holds no “{name}”.',
    fr: 'Cette archive zip ne vient pas d’Oubliette : elle ne contient pas « {name} ».',
  },
  isSave: {
    en: 'This is an exported game, hero or campaign in progress. Import it from Saved games or from Campaign.',
    fr: 'C’est l’export d’une partie, d’un héros ou d’une campagne en cours. Importez-le depuis Parties enregistrées ou Campagne.',
  },
  missingEntry: { en: 'The bundle lacks “{name}”.', fr: 'Il manque « {name} » dans l’archive.' },
  wrongId: {
    en: 'The id is “{found}”, but the file’s name says “{name}”.',
    fr: 'L’identifiant est « {found} », mais le nom du fichier indique « {name} ».',
  },
  inEntry: { en: 'In {name}: {message}', fr: 'Dans {name} : {message}' },
  leftBehind: {
    en: 'Heroes, feats and the shop belong to whoever plays, so the file does not carry what your packs do to: {names}. Share the packs too.',
    fr: 'Héros, exploits et magasin dépendent de ceux qui jouent : le fichier n’emporte pas ce que vos packs font de : {names}. Partagez aussi les packs.',
  },
  missingPicture: {
    en: 'The picture {name} is missing, so play goes on without it. Only a .oubliette file carries pictures.',
    fr: 'L’image {name} manque : on jouera sans elle. Seul un fichier .oubliette transporte des images.',
  },
  alteredPicture: {
    en: '“{name}” is not the picture that its name stands for. Change pictures in the editor, then publish again.',
    fr: '« {name} » n’est pas l’image que son nom désigne. Changez les images dans l’éditeur, puis publiez de nouveau.',
  },
  notPicture: {
    en: 'This is not a PNG, JPEG or WebP picture.',
    fr: 'Ce n’est pas une image PNG, JPEG ou WebP.',
  },
  pictureDamaged: { en: 'The picture is damaged or cut off.', fr: 'L’image est endommagée ou tronquée.' },
  pictureTooHeavy: {
    en: 'The picture is larger than the limit of {megabytes} MB.',
    fr: 'L’image dépasse la limite de {megabytes} Mo.',
  },
  pictureTooLarge: {
    en: 'The picture measures {width, number} × {height, number} pixels. The limit is {side, number} a side and {megapixels} million in all.',
    fr: 'L’image mesure {width, number} × {height, number} pixels. La limite est de {side, number} par côté et de {megapixels} millions en tout.',
  },
  exportTooLarge: {
    en: 'The file would be larger than the limit of {megabytes} MB. Use smaller pictures.',
    fr: 'Le fichier dépasserait la limite de {megabytes} Mo. Utilisez des images plus petites.',
  },
  chooseScenario: {
    en: 'Choose one of this file’s scenarios with --scenario: {names}.',
    fr: 'Choisissez un des scénarios de ce fichier avec --scenario : {names}.',
  },
  isPack: {
    en: 'This is a pack of heroes, monsters or items, not a map.',
    fr: 'C’est un pack de héros, de monstres ou d’objets, pas une carte.',
  },
  shippedId: {
    en: '“{id}” belongs to a {kind, select, campaign {campaign} other {scenario}} that comes with Oubliette. Give yours another id.',
    fr: '« {id} » appartient à {kind, select, campaign {une campagne fournie} other {un scénario fourni}} avec Oubliette. Choisissez un autre identifiant.',
  },
  shippedInstead: {
    en: '“{title}” has the id of a scenario that comes with Oubliette, so the campaign will use that one and not its own copy.',
    fr: '« {title} » a l’identifiant d’un scénario fourni avec Oubliette : la campagne utilisera celui-là, et non sa propre copie.',
  },
});
