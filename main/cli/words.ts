import { formatText } from '../../shared/core/format.ts';
import type { Params } from '../../shared/core/message.ts';
import type { Bilingual, Language } from '../../shared/core/text.ts';

const words = {
  usage: {
    en: 'Usage: oubliette VERB … [--json] [--lang en|fr]',
    fr: 'Usage : oubliette VERBE … [--json] [--lang en|fr]',
  },
  exitCodes: {
    en: 'Exit code: 0 for success, 1 for a problem with the input, 2 for wrong usage.',
    fr: 'Code de sortie : 0 en cas de succès, 1 si l’entrée pose problème, 2 si l’usage est incorrect.',
  },
  noVerb: { en: 'A verb is missing.', fr: 'Il manque un verbe.' },
  unknownVerb: { en: 'Unknown verb “{name}”.', fr: 'Verbe inconnu : « {name} ».' },
  unknownOption: { en: 'Unknown option “{name}”.', fr: 'Option inconnue : « {name} ».' },
  needlessValue: { en: '{name} takes no value.', fr: '{name} ne prend pas de valeur.' },
  missingValue: { en: '{name} needs a value.', fr: '{name} attend une valeur.' },
  unknownLanguage: { en: '--lang takes en or fr.', fr: '--lang attend en ou fr.' },
  missingOperand: { en: '{name} is missing.', fr: 'Il manque {name}.' },
  extraOperand: { en: '“{name}” is one argument too many.', fr: '« {name} » est un argument de trop.' },
  fault: { en: 'Oubliette ran into a fault: {cause}', fr: 'Oubliette a rencontré une erreur : {cause}' },
  problem: {
    en: '{file}: {severity, select, error {error} other {warning}}: {message}',
    fr: '{file} : {severity, select, error {erreur} other {avertissement}} : {message}',
  },
  playable: { en: '{file} can be played.', fr: '{file} est jouable.' },
  unplayable: {
    en: '{file} cannot be played: {errors, plural, one {# error} other {# errors}}.',
    fr: '{file} n’est pas jouable : {errors, plural, one {# erreur} other {# erreurs}}.',
  },
  summary: {
    en: 'Floor cells: {floorCells}, tiles: {tiles}, doors: {doors}, secret doors: {secretDoors}, traps: {traps}, monsters: {monsters}, chests: {chests}, gold piles: {goldPiles}.',
    fr: 'Cases : {floorCells}, tuiles : {tiles}, portes : {doors}, portes secrètes : {secretDoors}, pièges : {traps}, monstres : {monsters}, coffres : {chests}, tas d’or : {goldPiles}.',
  },
} satisfies Record<string, Bilingual>;

export type Word = keyof typeof words;

export function say(word: Word, language: Language, params?: Params): string {
  return formatText(words[word], language, params);
}
