export const fileCause = {
  empty: 'Le fichier est vide.',
  tooLarge: 'Le fichier dépasse la limite de {megabytes} Mo.',
  notText: 'Ce n’est pas un fichier texte. Choisissez un fichier JSON enregistré en UTF-8.',
  mixedEncoding:
    'Le fichier est en UTF-8, sauf ce caractère. Saisissez-le à nouveau et enregistrez en UTF-8.',
  tooDeep: 'Les crochets et accolades sont imbriqués sur plus de {limit} niveaux.',
  tooManyValues: 'Le fichier contient plus de {limit, number} valeurs.',
  cutOff:
    'Le fichier s’arrête trop tôt\u00a0: il est tronqué, ou il manque un crochet ou une accolade de fermeture.',
  wrongQuotes: 'Les clés et les textes vont entre guillemets droits ("), or on lit ici {found}.',
  unclosedText: 'Ce texte n’a pas de guillemet fermant sur sa ligne. Écrivez \\n pour aller à la ligne.',
  badEscape:
    'Ce texte contient une barre oblique inverse isolée ou un caractère de contrôle. Écrivez \\\\ pour la barre et \\t pour une tabulation.',
  missingComma: 'Il manque une virgule juste avant.',
  missingColon: 'Il manque un deux-points juste avant.',
  trailingText: 'Quelque chose suit la dernière accolade fermante.',
  unexpected: 'Ce n’est pas du JSON valide\u00a0: «\u00a0{found}\u00a0» n’a pas sa place ici.',
  duplicateKey: 'La clé «\u00a0{name}\u00a0» figure déjà à la ligne {line}. Gardez-en une seule.',
  otherKind: 'Ce fichier n’est pas {kind}.',
  newerFormat:
    'Le fichier est au format {found}, plus récent que le format {known} lu par cette version. Mettez Oubliette à jour.',
  unknownKey: 'Clé inconnue\u00a0: «\u00a0{name}\u00a0».',
  unknownValue: 'Valeur inconnue\u00a0: «\u00a0{name}\u00a0».',
  suggestion: 'Vouliez-vous dire «\u00a0{name}\u00a0»\u00a0?',
  choices: 'Choix possibles\u00a0: {names}.',
  missingKey: 'Il manque la clé «\u00a0{name}\u00a0».',
  wrongType:
    'Il faut ici {expected, select, string {un texte entre guillemets} int {un nombre entier} number {un nombre} boolean {true ou false} array {une liste entre crochets} object {des clés et des valeurs entre accolades} other {une autre sorte de valeur}}, et non {found}.',
  tooSmall:
    '{origin, select, array {Cette liste doit compter au moins {limit, plural, one {# élément} other {# éléments}}} string {Ce texte ne peut pas être vide} other {Ce nombre doit valoir au moins {limit}}}.',
  tooBig:
    '{origin, select, array {Cette liste compte au plus {limit} éléments} string {Ce texte compte au plus {limit} caractères} other {Ce nombre doit valoir au plus {limit}}}.',
  badId:
    '«\u00a0{found}\u00a0» ne peut pas servir d’identifiant. Utilisez jusqu’à 64 lettres sans accent, chiffres, - et _, en commençant par une lettre ou un chiffre.',
  badColour: '«\u00a0{found}\u00a0» n’est pas une couleur. Écrivez six chiffres hexadécimaux, comme #c08a3e.',
  badIcon:
    '«\u00a0{found}\u00a0» n’est pas un nom d’icône. Écrivez-le comme sur game-icons.net, en minuscules avec des tirets.',
  badRank:
    '{found} n’est pas un rang. Écrivez un nombre entier (1 si la compétence n’en prend pas), ou un par niveau, comme [2, 3, 4].',
  emptyText: 'Donnez ce texte dans au moins une langue, sous "en" ou "fr".',
  invalid: '{found} n’est pas permis ici.',
  tooManyProblems: 'Les problèmes sont trop nombreux pour être tous énumérés.',
};
