import type { RuleSection } from '../../../core/rule.ts';
import { rule } from '../write.ts';

export const nemesisTurn: RuleSection = {
  id: 'relic-nemesis',
  title: { en: 'A nemesis’s turn', fr: 'Le tour d’une Némésis' },
  rules: [
    rule(
      'R10.1',
      ['What a nemesis is', 'Ce qu’est une Némésis'],
      [
        'A nemesis is neither a character nor an enemy. It has one attribute, and ignores text boxes.',
        'Une Némésis n’est ni un personnage ni un ennemi. Elle n’a qu’un attribut, et ignore le texte des cases.',
      ],
    ),
    rule(
      'R10.2',
      ['Infamy', 'Infamie'],
      [
        'Infamy runs from 0 to 25. It comes from the nemesis’s own sheet, and from cards.',
        'L’Infamie va de 0 à 25. Elle vient de la fiche de la Némésis, et des cartes.',
      ],
    ),
    rule(
      'R10.3',
      ['Moving', 'Se déplacer'],
      [
        'It moves as in R6.1, and never enters the Inner tier or the Palace. Gateways cost it no influence, but still end its move and skip Exploration and Engagement.',
        'Elle se déplace comme en R6.1, sans jamais entrer dans le secteur Intérieur ni le Palais. Les passages ne lui coûtent pas d’Influence, mais terminent son déplacement et sautent l’Exploration et l’Engagement.',
      ],
    ),
    rule(
      'R10.4',
      ['Crossing', 'Passer au secteur Médian'],
      [
        'Stopping on an Outer corner, it may give up 1 infamy, trophy, Might card or arsenal card to reach the nearest Middle corner. It then skips Exploration and Engagement.',
        'Arrêtée sur un angle Extérieur, elle peut sacrifier 1 Infamie, trophée, carte Puissance ou Arsenal pour gagner l’angle Médian le plus proche. Elle saute alors l’Exploration et l’Engagement.',
      ],
    ),
    rule(
      'R10.5',
      ['Exploration', 'Exploration'],
      [
        'It may attack a character on its space. Otherwise, where there are threat icons or Imperium cards, it draws Imperium cards up to the number of icons. Where there are Imperium tokens and no such cards, it draws 1 for each token, then removes 1 token. With none of these, it draws a Nemesis card.',
        'Elle peut attaquer un personnage sur sa case. Sinon, s’il y a des icônes Menace ou des cartes Imperium, elle en pioche jusqu’au nombre d’icônes. S’il y a des pions Imperium et aucune de ces cartes, elle en pioche 1 par pion, puis retire 1 pion. Sans rien de tout cela, elle pioche une carte Némésis.',
      ],
      {
        ruling: [
          'Tokens come before icons. Drawing stops if the deck and its discards are empty.',
          'Les pions passent avant les icônes. La pioche s’arrête si le paquet et sa défausse sont vides.',
        ],
      },
    ),
    rule(
      'R10.6',
      ['Imperium cards', 'Cartes Imperium'],
      [
        'It resolves the events, which are then discarded; fights all the agents as one; and takes all the arsenal.',
        'Elle résout les événements, ensuite défaussés ; affronte tous les agents ensemble ; et prend tout l’Arsenal.',
      ],
    ),
    rule(
      'R10.7',
      ['Nemesis cards', 'Cartes Némésis'],
      [
        'An enemy does what it says for its nemesis once, then lies on the space like any other. A Crisis is resolved and discarded, Might joins a hidden hand, and Arsenal enters play. All go back to their own deck’s discards.',
        'Un ennemi applique une fois son texte pour sa Némésis, puis reste sur la case comme tout autre. Une Crise est résolue puis défaussée, une Puissance rejoint une main cachée, un Arsenal entre en jeu. Toutes retournent à la défausse de leur propre paquet.',
      ],
    ),
    rule(
      'R10.8',
      ['Its battles', 'Ses affrontements'],
      [
        'They use the nemesis’s attribute. It declares its bonuses and rolls; then the character does the same, or a die is rolled for the agents. It gets +1 for each enemy on its space.',
        'Ils emploient l’attribut de la Némésis. Elle déclare ses bonus et lance ; puis le personnage fait de même, ou un dé est lancé pour les agents. Elle reçoit +1 par ennemi présent sur sa case.',
      ],
    ),
    rule(
      'R10.9',
      ['Their outcome', 'Leur issue'],
      [
        'Beaten agents become trophies and pay their rewards. Losing to them costs 1 Life and their penalties, and skips to Experience. Against a character, the loser loses 1 Life, and a winning character earns the bounty. A tie just ends the battle.',
        'Les agents battus deviennent des trophées et versent leurs récompenses. Perdre contre eux coûte 1 Vie et leurs pénalités, et mène à l’Expérience. Contre un personnage, le perdant perd 1 Vie, et un personnage vainqueur gagne la prime. Une égalité met simplement fin au combat.',
      ],
      {
        ruling: [
          'After a tie the agents stay, and no arsenal is taken.',
          'Après une égalité, les agents restent et aucun Arsenal n’est pris.',
        ],
      },
    ),
    rule(
      'R10.10',
      ['Attacking a nemesis', 'Attaquer une Némésis'],
      [
        'A character who ends a move on a nemesis may attack it, as in R10.8. A nemesis may likewise attack a character (R10.5), and an apostate may be duelled (R9.2).',
        'Un personnage qui termine son déplacement sur une Némésis peut l’attaquer, comme en R10.8. Une Némésis peut de même attaquer un personnage (R10.5), et un Apostat peut être défié (R9.2).',
      ],
      {
        ruling: [
          'The attack replaces Exploration and Engagement.',
          'L’attaque remplace l’Exploration et l’Engagement.',
        ],
      },
    ),
    rule(
      'R10.11',
      ['A vanquished nemesis', 'Némésis vaincue'],
      [
        'At 0 Life it discards its Might and trophies, resets its Life and returns to its starting space. It loses half its infamy, rounded up: 7 becomes 3. Its arsenal stays.',
        'À 0 Vie, elle défausse ses cartes Puissance et ses trophées, retrouve sa Vie de départ et retourne à sa case de départ. Elle perd la moitié de son Infamie, arrondie au supérieur : 7 devient 3. Son Arsenal reste.',
      ],
    ),
    rule(
      'R10.12',
      ['Experience', 'Expérience'],
      [
        'It spends trophies as in R6.7, and each level pays two rewards. Past level 9, it gains 1 infamy instead. It may discard arsenal or Might, and has no hand limit.',
        'Elle dépense ses trophées comme en R6.7, et chaque niveau verse deux récompenses. Au-delà du niveau 9, elle gagne 1 Infamie à la place. Elle peut défausser de l’Arsenal ou de la Puissance, et n’a pas de limite de main.',
      ],
    ),
  ],
};
