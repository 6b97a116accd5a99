import { causesFrom } from './problem.ts';

/** What can be wrong with any JSON file, whatever it is meant to hold. */
export const fileCause = causesFrom({
  empty: { en: 'The file is empty.', fr: 'Le fichier est vide.' },
  tooLarge: {
    en: 'The file is larger than the limit of {megabytes} MB.',
    fr: 'Le fichier dépasse la limite de {megabytes} Mo.',
  },
  notText: {
    en: 'This is not a text file. Choose a JSON file saved as UTF-8.',
    fr: 'Ce n’est pas un fichier texte. Choisissez un fichier JSON enregistré en UTF-8.',
  },
  mixedEncoding: {
    en: 'The file is UTF-8 but for this character. Type it again and save as UTF-8.',
    fr: 'Le fichier est en UTF-8, sauf ce caractère. Saisissez-le à nouveau et enregistrez en UTF-8.',
  },
  tooDeep: {
    en: 'Brackets are nested more than {limit} deep.',
    fr: 'Les crochets et accolades sont imbriqués sur plus de {limit} niveaux.',
  },
  tooManyValues: {
    en: 'The file holds more than {limit, number} values.',
    fr: 'Le fichier contient plus de {limit, number} valeurs.',
  },
  cutOff: {
    en: 'The file ends too soon: it was cut off, or a closing bracket is missing.',
    fr: 'Le fichier s’arrête trop tôt : il est tronqué, ou il manque un crochet ou une accolade de fermeture.',
  },
  wrongQuotes: {
    en: 'Keys and text go between straight double quotes ("), but here is {found}.',
    fr: 'Les clés et les textes vont entre guillemets droits ("), or on lit ici {found}.',
  },
  unclosedText: {
    en: 'This text has no closing quote on its line. Write \\n for a line break.',
    fr: 'Ce texte n’a pas de guillemet fermant sur sa ligne. Écrivez \\n pour aller à la ligne.',
  },
  badEscape: {
    en: 'This text holds a stray backslash or a control character. Write \\\\ for a backslash and \\t for a tab.',
    fr: 'Ce texte contient une barre oblique inverse isolée ou un caractère de contrôle. Écrivez \\\\ pour la barre et \\t pour une tabulation.',
  },
  missingComma: { en: 'A comma is missing before this.', fr: 'Il manque une virgule juste avant.' },
  missingColon: { en: 'A colon is missing before this.', fr: 'Il manque un deux-points juste avant.' },
  trailingText: {
    en: 'Something follows the last closing bracket.',
    fr: 'Quelque chose suit la dernière accolade fermante.',
  },
  unexpected: {
    en: 'This is not valid JSON: “{found}” is not expected here.',
    fr: 'Ce n’est pas du JSON valide : « {found} » n’a pas sa place ici.',
  },
  duplicateKey: {
    en: 'The key “{name}” is already given on line {line}. Keep one of the two.',
    fr: 'La clé « {name} » figure déjà à la ligne {line}. Gardez-en une seule.',
  },
  otherKind: { en: 'This file is not {kind}.', fr: 'Ce fichier n’est pas {kind}.' },
  newerFormat: {
    en: 'The file is in format {found}, newer than format {known}, which this version reads. Update Oubliette.',
    fr: 'Le fichier est au format {found}, plus récent que le format {known} lu par cette version. Mettez Oubliette à jour.',
  },
  unknownKey: { en: 'Unknown key “{name}”.', fr: 'Clé inconnue : « {name} ».' },
  unknownValue: { en: 'Unknown value “{name}”.', fr: 'Valeur inconnue : « {name} ».' },
  suggestion: { en: 'Did you mean “{name}”?', fr: 'Vouliez-vous dire « {name} » ?' },
  choices: { en: 'Choose from: {names}.', fr: 'Choix possibles : {names}.' },
  missingKey: { en: 'The key “{name}” is missing.', fr: 'Il manque la clé « {name} ».' },
  wrongType: {
    en: 'Expected {expected, select, string {text in quotes} int {a whole number} number {a number} boolean {true or false} array {a list in square brackets} object {keys and values in braces} other {another kind of value}}, but found {found}.',
    fr: 'Il faut ici {expected, select, string {un texte entre guillemets} int {un nombre entier} number {un nombre} boolean {true ou false} array {une liste entre crochets} object {des clés et des valeurs entre accolades} other {une autre sorte de valeur}}, et non {found}.',
  },
  tooSmall: {
    en: '{origin, select, array {This list needs at least {limit, plural, one {# entry} other {# entries}}} string {This text cannot be empty} other {This number must be at least {limit}}}.',
    fr: '{origin, select, array {Cette liste doit compter au moins {limit, plural, one {# élément} other {# éléments}}} string {Ce texte ne peut pas être vide} other {Ce nombre doit valoir au moins {limit}}}.',
  },
  tooBig: {
    en: '{origin, select, array {This list may have at most {limit} entries} string {This text may have at most {limit} characters} other {This number must be at most {limit}}}.',
    fr: '{origin, select, array {Cette liste compte au plus {limit} éléments} string {Ce texte compte au plus {limit} caractères} other {Ce nombre doit valoir au plus {limit}}}.',
  },
  badId: {
    en: '“{found}” cannot be an id. Use up to 64 unaccented letters, digits, - and _, starting with a letter or a digit.',
    fr: '« {found} » ne peut pas servir d’identifiant. Utilisez jusqu’à 64 lettres sans accent, chiffres, - et _, en commençant par une lettre ou un chiffre.',
  },
  badColour: {
    en: '“{found}” is not a colour. Write six hexadecimal digits, as in #c08a3e.',
    fr: '« {found} » n’est pas une couleur. Écrivez six chiffres hexadécimaux, comme #c08a3e.',
  },
  badIcon: {
    en: '“{found}” is not an icon’s name. Write it as on game-icons.net, in lower case with hyphens.',
    fr: '« {found} » n’est pas un nom d’icône. Écrivez-le comme sur game-icons.net, en minuscules avec des tirets.',
  },
  badRank: {
    en: '{found} is not a rank. Write a whole number (1 if the ability takes none), or one for each tier, as in [2, 3, 4].',
    fr: '{found} n’est pas un rang. Écrivez un nombre entier (1 si la compétence n’en prend pas), ou un par niveau, comme [2, 3, 4].',
  },
  emptyText: {
    en: 'Give this text in at least one language, under "en" or "fr".',
    fr: 'Donnez ce texte dans au moins une langue, sous "en" ou "fr".',
  },
  invalid: { en: '{found} is not allowed here.', fr: '{found} n’est pas permis ici.' },
  tooManyProblems: {
    en: 'There are too many problems to list them all.',
    fr: 'Les problèmes sont trop nombreux pour être tous énumérés.',
  },
});
