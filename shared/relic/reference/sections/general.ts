import type { RuleSection } from '../../../core/rule.ts';
import { rule } from '../write.ts';

export const general: RuleSection = {
  id: 'relic-general',
  title: { en: 'The game', fr: 'La partie' },
  rules: [
    rule(
      'R1.1',
      ['Winning', 'Victoire'],
      [
        'A character wins by completing the scenario. A nemesis wins by reaching 25 infamy.',
        'Un personnage gagne en réussissant le scénario. Une Némésis gagne en atteignant 25 points d’Infamie.',
      ],
    ),
    rule(
      'R1.2',
      ['Seats', 'Places'],
      [
        'The game takes 2 to 4 seats, or up to 6 with the Nemesis expansion. Playing with nemeses is optional, and needs at least 3.',
        'On joue de 2 à 4, ou jusqu’à 6 avec l’extension Némésis. Jouer avec des Némésis est facultatif, et demande au moins 3 places.',
      ],
    ),
    rule(
      'R1.3',
      ['Rounds and phases', 'Tours et phases'],
      [
        'Each round, all the characters play, then all the nemeses, clockwise from the oldest player. A turn has four phases: Movement, Exploration, Engagement and Experience.',
        'À chaque tour de table jouent tous les personnages, puis toutes les Némésis, dans le sens horaire en partant de l’aîné. Un tour compte quatre phases : Mouvement, Exploration, Engagement et Expérience.',
      ],
      { ruling: ['The first seat is the oldest player’s.', 'La première place est celle de l’aîné.'] },
    ),
    rule(
      'R1.4',
      ['Conflicts', 'Conflits'],
      [
        'A card’s text overrides the rules, and a prohibition overrides a permission. The active player orders effects that happen together.',
        'Le texte d’une carte prime sur les règles, et une interdiction sur une permission. Le joueur actif ordonne les effets simultanés.',
      ],
      {
        ruling: [
          'Plain gains are taken without asking for their order.',
          'Les simples gains sont pris sans en demander l’ordre.',
        ],
      },
    ),
    rule(
      'R1.5',
      ['Empty decks', 'Paquets épuisés'],
      [
        'An empty deck is rebuilt from its discards, if it has any. Tokens never run out.',
        'Un paquet épuisé est reformé avec sa défausse, s’il en a une. Les pions ne manquent jamais.',
      ],
    ),
    rule(
      'R1.6',
      ['Tracks', 'Pistes'],
      [
        'Strength (red), Willpower (blue) and Cunning (yellow) stay between their starting value and 12. Life and level run from 0 to 12.',
        'La Force (rouge), la Volonté (bleu) et l’Astuce (jaune) restent entre leur valeur de départ et 12. La Vie et le niveau vont de 0 à 12.',
      ],
    ),
    rule(
      'R1.7',
      ['The base decks', 'Les paquets de base'],
      [
        'There are 68 Threat cards in each of red, blue and yellow, 36 Power, 30 Corruption, 24 Mission, 24 Wargear and 18 Relic cards, 10 characters and 5 scenarios.',
        'Il y a 68 cartes Menace de chaque couleur (rouge, bleu, jaune), 36 Pouvoir, 30 Corruption, 24 Mission, 24 Équipement et 18 Relique, 10 personnages et 5 scénarios.',
      ],
      {
        ruling: [
          'Every card, sheet, space and scenario was written for Oubliette.',
          'Toutes les cartes, fiches, cases et tous les scénarios ont été écrits pour Oubliette.',
        ],
      },
    ),
    rule(
      'R1.8',
      ['The expansions’ decks', 'Les paquets des extensions'],
      [
        'Nemesis adds 50 Imperium cards, four Nemesis decks of 15, 24 Wargear, 9 Threat and 7 Relic cards. Halls of Terra adds 9 Champions and an orange Threat deck.',
        'Némésis ajoute 50 cartes Imperium, quatre paquets Némésis de 15, 24 Équipement, 9 Menace et 7 Relique. Halls de Terra ajoute 9 Champions et un paquet Menace orange.',
      ],
      { ruling: ['The orange deck has 40 cards.', 'Le paquet orange compte 40 cartes.'] },
    ),
    rule(
      'R1.9',
      ['Sheets', 'Fiches'],
      [
        'A character’s sheet gives three attributes, Life, a power limit and an asset limit: Captain Orsolya has 4, 1 and 4, 5 Life, and limits of 2 and 6. A nemesis’s gives one attribute, Life and a bounty: the Rust King has 4, 4 Life, and is worth 1 Power card.',
        'La fiche d’un personnage donne trois attributs, la Vie, une limite de Pouvoir et une limite d’atouts : la capitaine Orsolya a 4, 1 et 4, 5 Vies, et des limites de 2 et 6. Celle d’une Némésis donne un attribut, la Vie et une prime : le Roi de Rouille a 4, 4 Vies, et vaut 1 carte Pouvoir.',
      ],
    ),
  ],
};

export const setUp: RuleSection = {
  id: 'relic-set-up',
  title: { en: 'Set-up', fr: 'Préparation' },
  rules: [
    rule(
      'R2.1',
      ['The table', 'La table'],
      [
        'Each deck is shuffled, and a scenario is revealed at random. For a first game, take the introductory one.',
        'Chaque paquet est mélangé, et un scénario révélé au hasard. Pour une première partie, prenez celui d’initiation.',
      ],
    ),
    rule(
      'R2.2',
      ['Roles and sheets', 'Rôles et fiches'],
      [
        'There is 1 nemesis at 3 or 4 seats, and there are 2 at 5 or 6. Each seat is dealt 2 sheets of its role and keeps 1. The other leaves the game.',
        'Il y a 1 Némésis à 3 ou 4 places, et 2 à 5 ou 6. Chaque place reçoit 2 fiches de son rôle et en garde 1. L’autre est retirée du jeu.',
      ],
      {
        ruling: [
          'A sixth character is dealt from the sheets that were declined.',
          'Un sixième personnage reçoit ses fiches parmi celles qui ont été écartées.',
        ],
      },
    ),
    rule(
      'R2.3',
      ['A character’s start', 'Départ d’un personnage'],
      [
        'A character starts at level 0 with its sheet’s values, items, space and affiliation, 3 influence, hidden Power cards up to its limit, and 1 mission face up.',
        'Un personnage commence au niveau 0 avec les valeurs, objets, case et affiliation de sa fiche, 3 Influence, des cartes Pouvoir cachées jusqu’à sa limite, et 1 mission face visible.',
      ],
    ),
    rule(
      'R2.4',
      ['A nemesis’s start', 'Départ d’une Némésis'],
      [
        'A nemesis takes red or black and its own deck. It starts at level 0 with its sheet’s values and no infamy.',
        'Une Némésis prend le rouge ou le noir, et son propre paquet. Elle commence au niveau 0 avec les valeurs de sa fiche, sans Infamie.',
      ],
    ),
    rule(
      'R2.5',
      ['Imperium tokens', 'Pions Imperium'],
      [
        'With nemeses, each space of Mars and Terra that has a text box gets 1 Imperium token. Luna and Titan get 2 each.',
        'Avec des Némésis, chaque case de Mars et de Terra portant un texte reçoit 1 pion Imperium. Luna et Titan en reçoivent 2 chacune.',
      ],
    ),
  ],
};
