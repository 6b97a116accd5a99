import { formatText } from '../../shared/core/format.ts';
import type { Params } from '../../shared/core/message.ts';
import type { Bilingual, Language } from '../../shared/core/text.ts';

const words = {
  notInRange: {
    en: '--{name} takes a whole number from {least, number, ::group-off} to {most, number, ::group-off}, not “{given}”.',
    fr: '--{name} attend un entier de {least, number, ::group-off} à {most, number, ::group-off}, et non « {given} ».',
  },
  notOneOf: {
    en: '--{name} takes one of {known}, not “{given}”.',
    fr: '--{name} attend une valeur parmi {known}, et non « {given} ».',
  },
  otherGame: {
    en: '{name} does not go with --game {game}.',
    fr: '{name} ne s’emploie pas avec --game {game}.',
  },
  badParty: {
    en: '--party takes two to four different heroes, as many as --heroes if both are given.',
    fr: '--party attend deux à quatre héros différents, autant que --heroes si les deux sont donnés.',
  },
  progress: { en: 'Games played: {played} of {total}', fr: 'Parties jouées : {played} sur {total}' },
  dungeonRun: {
    en: '{title}: {games, plural, one {# bot game} other {# bot games}}, {heroes} heroes, level {level}, {overlord, select, easy {easy} normal {normal} hard {hard} other {random}} overlord, seed {seed, number, ::group-off}.',
    fr: '{title} : {games, plural, one {# partie} other {# parties}} entre automates, {heroes} héros, niveau {level}, Seigneur {overlord, select, easy {facile} normal {normal} hard {difficile} other {aléatoire}}, graine {seed, number, ::group-off}.',
  },
  dungeonWins: {
    en: 'The heroes won {heroWins} ({share, number, percent}), and the overlord {overlordWins}.',
    fr: 'Les héros en ont gagné {heroWins} ({share, number, percent}), et le Seigneur {overlordWins}.',
  },
  relicRun: {
    en: 'Relic: {games, plural, one {# bot game} other {# bot games}}, {players} players, {nemeses, plural, =0 {no nemesis} one {# nemesis} other {# nemeses}}, seed {seed, number, ::group-off}.',
    fr: 'Relic : {games, plural, one {# partie} other {# parties}} entre automates, {players} joueurs, {nemeses, plural, =0 {sans némésis} other {dont # némésis}}, graine {seed, number, ::group-off}.',
  },
  relicWins: {
    en: 'A character won {characterWins}, a nemesis {nemesisWins}, and nobody {nobodyWins}.',
    fr: 'Un personnage en a gagné {characterWins}, une némésis {nemesisWins}, et personne {nobodyWins}.',
  },
  unfinished: {
    en: 'Unfinished after {roundLimit} rounds: {unfinished}.',
    fr: 'Inachevées après {roundLimit} tours : {unfinished}.',
  },
  length: { en: 'Median length: {rounds} rounds.', fr: 'Durée médiane : {rounds} tours.' },
  fault: {
    en: 'Game {game} ran into a fault, and counts as unfinished: {fault}',
    fr: 'La partie {game} a rencontré une erreur, et compte comme inachevée : {fault}',
  },
} satisfies Record<string, Bilingual>;

export function tell(word: keyof typeof words, language: Language, params?: Params): string {
  return formatText(words[word], language, params);
}
