export const words = {
  usage: 'Usage: oubliette VERB … [--json] [--lang {languages}]',
  exitCodes: 'Exit code: 0 for success, 1 for a problem with the input, 2 for wrong usage.',
  noVerb: 'A verb is missing.',
  unknownVerb: 'Unknown verb “{name}”.',
  unknownOption: 'Unknown option “{name}”.',
  needlessValue: '{name} takes no value.',
  missingValue: '{name} needs a value.',
  unknownLanguage: '--lang takes {languages}.',
  missingOperand: '{name} is missing.',
  extraOperand: '“{name}” is one argument too many.',
  fault: 'Oubliette ran into a fault: {cause}',
  problem: '{file}: {severity, select, error {error} other {warning}}: {message}',
  playable: '{file} can be played.',
  unplayable: '{file} cannot be played: {errors, plural, one {# error} other {# errors}}.',
  summary:
    'Floor cells: {floorCells}, tiles: {tiles}, doors: {doors}, secret doors: {secretDoors}, traps: {traps}, monsters: {monsters}, chests: {chests}, gold piles: {goldPiles}.',
};
