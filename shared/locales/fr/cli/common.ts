export const words = {
  usage: 'Usage : oubliette VERBE … [--json] [--lang {languages}]',
  exitCodes: 'Code de sortie : 0 en cas de succès, 1 si l’entrée pose problème, 2 si l’usage est incorrect.',
  noVerb: 'Il manque un verbe.',
  unknownVerb: 'Verbe inconnu : « {name} ».',
  unknownOption: 'Option inconnue : « {name} ».',
  needlessValue: '{name} ne prend pas de valeur.',
  missingValue: '{name} attend une valeur.',
  unknownLanguage: '--lang attend {languages}.',
  missingOperand: 'Il manque {name}.',
  extraOperand: '« {name} » est un argument de trop.',
  fault: 'Oubliette a rencontré une erreur : {cause}',
  problem: '{file} : {severity, select, error {erreur} other {avertissement}} : {message}',
  playable: '{file} est jouable.',
  unplayable: '{file} n’est pas jouable : {errors, plural, one {# erreur} other {# erreurs}}.',
  summary:
    'Cases : {floorCells}, tuiles : {tiles}, portes : {doors}, portes secrètes : {secretDoors}, pièges : {traps}, monstres : {monsters}, coffres : {chests}, tas d’or : {goldPiles}.',
};
