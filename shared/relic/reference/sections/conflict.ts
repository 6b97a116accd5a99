import type { RuleSection } from '../../../core/rule.ts';
import { rule } from '../write.ts';

export const battles: RuleSection = {
  id: 'relic-battle',
  title: { en: 'Battles and defeat', fr: 'Combats et défaite' },
  rules: [
    rule(
      'R7.1',
      ['Enemies', 'Ennemis'],
      [
        'The enemy’s attribute is the one used. Enemies that share it fight as one, with their values summed and a single roll. You order the groups.',
        'L’attribut employé est celui de l’ennemi. Les ennemis qui le partagent combattent ensemble, valeurs additionnées, en un seul jet. Vous choisissez l’ordre des groupes.',
      ],
    ),
    rule(
      'R7.2',
      ['A battle', 'Un combat'],
      [
        'Declare your bonuses. A die is rolled for the enemy. Then roll yours, with any extra dice, and reroll if you can. A score is the dice, plus the attribute, plus modifiers.',
        'Déclarez vos bonus. Un dé est lancé pour l’ennemi. Lancez ensuite le vôtre, avec vos dés supplémentaires, et relancez si vous le pouvez. Un score est la somme des dés, de l’attribut et des modificateurs.',
      ],
      {
        ruling: [
          'The program rolls for your left neighbour. The odds shown leave out rerolls.',
          'Le programme lance pour votre voisin de gauche. Les chances affichées ne comptent pas les relances.',
        ],
      },
    ),
    rule(
      'R7.3',
      ['The outcome', 'L’issue'],
      [
        'With the higher score, take the enemies as trophies. With the lower, lose 1 Life and suffer their penalties. On a tie, nothing happens. After a loss or a tie the enemies stay, and Engagement ends.',
        'Avec le meilleur score, prenez les ennemis en trophées. Avec le moins bon, perdez 1 Vie et subissez leurs pénalités. À égalité, rien ne se passe. Après une défaite ou une égalité, les ennemis restent et l’Engagement prend fin.',
      ],
    ),
    rule(
      'R7.4',
      ['Help from agents', 'L’aide des agents'],
      [
        'A character gets +1 for each Imperium agent on its space.',
        'Un personnage reçoit +1 par agent Imperium présent sur sa case.',
      ],
      { ruling: ['This holds in every battle.', 'Cela vaut pour tous les combats.'] },
    ),
    rule(
      'R8.1',
      ['Vanquished', 'Vaincu'],
      [
        'At 0 Life, lose all your Power cards, trophies and influence, and keep the rest. Your Life returns to its starting value, and you to your starting space. Your turn, if it is running, ends.',
        'À 0 Vie, perdez toutes vos cartes Pouvoir, vos trophées et votre Influence, et gardez le reste. Votre Vie revient à sa valeur de départ, et vous à votre case de départ. Votre tour, s’il est en cours, prend fin.',
      ],
      {
        ruling: [
          'A table option sends you to the Sanctuary instead.',
          'Une option de table vous envoie plutôt au Sanctuaire.',
        ],
      },
    ),
    rule(
      'R8.2',
      ['Corrupted', 'Corrompu'],
      [
        'With 6 Corruption cards, lose them and your Power cards, trophies and influence. Your character leaves the game. An unused one is set up at random, and inherits all your other cards and tokens.',
        'À 6 cartes Corruption, perdez-les, ainsi que vos cartes Pouvoir, trophées et Influence. Votre personnage quitte le jeu. Un personnage inutilisé est tiré au hasard, et hérite de toutes vos autres cartes et pions.',
      ],
      {
        ruling: [
          'It gets the influence and Power cards of R2.3.',
          'Il reçoit l’Influence et les cartes Pouvoir de R2.3.',
        ],
      },
    ),
    rule(
      'R8.3',
      ['Eliminated', 'Éliminé'],
      [
        'You are eliminated if no sheet is left, if you decline one, or if the scenario says so. Discard everything: you have lost.',
        'Vous êtes éliminé s’il ne reste aucune fiche, si vous en refusez une, ou si le scénario le dit. Défaussez tout : vous avez perdu.',
      ],
      {
        ruling: [
          'If no character remains, the nemesis with most infamy wins, the earlier seat on a tie. With no nemesis, everyone loses.',
          'S’il ne reste aucun personnage, la Némésis à la plus haute Infamie gagne, la première à égalité. Sans Némésis, tout le monde perd.',
        ],
      },
    ),
  ],
};

export const duels: RuleSection = {
  id: 'relic-duels',
  title: { en: 'Skill duels', fr: 'Duels de compétence' },
  rules: [
    rule(
      'R9.1',
      ['Apostates', 'Apostats'],
      [
        'Holding an Apostate asset makes you an apostate. Otherwise you are a devotee.',
        'Détenir un atout Apostat fait de vous un Apostat. Sinon vous êtes un Dévot.',
      ],
    ),
    rule(
      'R9.2',
      ['The challenge', 'Le défi'],
      [
        'Any character who ends a move with an apostate, outside the Inner tier, may duel it instead of Exploration and Engagement.',
        'Tout personnage qui termine son déplacement avec un Apostat, hors du secteur Intérieur, peut le défier à la place de l’Exploration et de l’Engagement.',
      ],
    ),
    rule(
      'R9.3',
      ['The duel', 'Le duel'],
      [
        'The challenger picks an attribute and tests it against 2; a failure skips to Experience. Otherwise the defender tests it against the challenger’s total, and wins by passing or loses by failing.',
        'Le challenger choisit un attribut et le teste contre 2 ; un échec mène à l’Expérience. Sinon le défenseur le teste contre le total du challenger, et gagne s’il réussit, perd s’il échoue.',
      ],
    ),
    rule(
      'R9.4',
      ['The stakes', 'Les enjeux'],
      [
        'Strength: the loser loses 2 Life. Cunning: the winner may steal an asset other than a relic, with its charges. Willpower: the winner sees the loser’s Power cards, and takes 1 of them or 3 influence.',
        'Force : le perdant perd 2 Vies. Astuce : le vainqueur peut voler un atout autre qu’une relique, avec ses charges. Volonté : le vainqueur regarde les cartes Pouvoir du perdant, et en prend 1, ou 3 Influence.',
      ],
    ),
    rule(
      'R9.5',
      ['Apostate assets', 'Atouts Apostat'],
      [
        'The winner may also steal one Apostate asset that is not a relic.',
        'Le vainqueur peut aussi voler un atout Apostat qui n’est pas une relique.',
      ],
    ),
  ],
};
