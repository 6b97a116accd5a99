import type { RuleSection } from '../../../core/rule.ts';
import { rule } from '../write.ts';

export const mainBoard: RuleSection = {
  id: 'relic-board',
  title: { en: 'The main board', fr: 'Le plateau principal' },
  rules: [
    rule(
      'R3.1',
      ['The three tiers', 'Les trois secteurs'],
      [
        'The Outer ring has 24 spaces and the Middle ring 16, each with 4 corners. The Inner path has 8, and leads to the centre.',
        'L’anneau Extérieur compte 24 cases et l’anneau Médian 16, chacun avec 4 angles. Le chemin Intérieur en compte 8, et mène au centre.',
      ],
      { unconfirmed: ['The numbers of spaces.', 'Le nombre de cases.'] },
    ),
    rule(
      'R3.2',
      ['Spaces', 'Cases'],
      [
        'A space carries threat icons, a text box or a movement box. A movement box applies on entering it, or on starting a move there. Each Threat deck favours enemies of its colour.',
        'Une case porte des icônes Menace, un texte ou un encadré de déplacement. Celui-ci s’applique en y entrant, ou en y commençant son déplacement. Chaque paquet Menace privilégie les ennemis de sa couleur.',
      ],
      {
        ruling: [
          'Outer spaces have 1 or 2 icons, and Middle spaces 2 or 3.',
          'Les cases Extérieures ont 1 ou 2 icônes, et les Médianes 2 ou 3.',
        ],
      },
    ),
    rule(
      'R3.3',
      ['Shops and healing', 'Boutiques et soins'],
      [
        'The Outer corners include a Power shop (the Oracle), a Wargear shop (the Armoury) and the Sanctuary.',
        'Parmi les angles Extérieurs figurent une boutique de Pouvoirs (l’Oracle), une d’Équipement (l’Armurerie) et le Sanctuaire.',
      ],
      {
        ruling: [
          'A Power card costs 2 influence. The Armoury shows 3 cards at their printed price. A point of Life costs 1 influence, up to 12 Life.',
          'Une carte Pouvoir coûte 2 Influence. L’Armurerie montre 3 cartes à leur prix imprimé. Un point de Vie coûte 1 Influence, jusqu’à 12 Vies.',
        ],
      },
    ),
    rule(
      'R3.4',
      ['Crossing to the Middle', 'Passer au secteur Médian'],
      [
        'The text box of each Outer corner leads to the Middle tier. Crossing ends Engagement, and the new space is not resolved.',
        'Le texte de chaque angle Extérieur mène au secteur Médian. Le passage met fin à l’Engagement, et la nouvelle case n’est pas résolue.',
      ],
      {
        ruling: [
          'After the corner’s own service, pay 3 influence or pass a test of 8 in any attribute, and arrive on the nearest Middle corner.',
          'Après le service de l’angle, payez 3 Influence ou réussissez un test de 8 dans l’attribut de votre choix, et arrivez sur l’angle Médian le plus proche.',
        ],
      },
    ),
    rule(
      'R3.5',
      ['The Middle tier', 'Le secteur Médian'],
      [
        'It has a Power shop, two spaces that remove Corruption, a portal, a box that leads back to the Outer ring in either direction, and the Guardian, who lets only the holder of a relic inwards.',
        'Il comprend une boutique de Pouvoirs, deux cases qui ôtent la Corruption, un portail, un encadré qui ramène à l’anneau Extérieur dans le sens voulu, et le Gardien, qui ne laisse entrer que le détenteur d’une relique.',
      ],
      {
        ruling: [
          'Both boxes are optional and take 1 movement point; nemeses may use the one that leads out. A Willpower test of 8 removes 1 Corruption card a visit. The portal leads to any Outer or Middle space, which is not resolved.',
          'Les deux encadrés sont facultatifs et coûtent 1 point de mouvement ; les Némésis peuvent prendre celui qui ressort. Un test de Volonté de 8 ôte 1 carte Corruption par visite. Le portail mène à toute case Extérieure ou Médiane, sans la résoudre.',
        ],
      },
    ),
    rule(
      'R3.6',
      ['The Inner tier', 'Le secteur Intérieur'],
      [
        'It has no Threat cards and no way back. Its first space halts you, then advances you 1, and 1 more for each condition met. Only the box where you land applies.',
        'Il n’a ni cartes Menace ni retour. Sa première case vous arrête, puis vous avance de 1, et de 1 de plus par condition remplie. Seul le texte de la case d’arrivée s’applique.',
      ],
      {
        ruling: [
          'The conditions are paying 8 influence, being level 8, and holding 2 relics. The later boxes are tests of 10 to 14 that cost Life or Corruption.',
          'Les conditions : payer 8 Influence, être de niveau 8, détenir 2 reliques. Les cases suivantes sont des tests de 10 à 14 qui coûtent de la Vie ou de la Corruption.',
        ],
      },
    ),
    rule(
      'R3.7',
      ['The centre', 'Le centre'],
      [
        'You stop there, and face the scenario’s confrontation on arrival and in each later Engagement. A scenario fought as an enemy is never a trophy. The introductory one is won by arriving.',
        'Vous vous y arrêtez, et affrontez la confrontation du scénario en arrivant puis à chaque Engagement. Un scénario combattu comme un ennemi n’est jamais un trophée. Celui d’initiation se gagne en arrivant.',
      ],
    ),
  ],
};

export const solBoard: RuleSection = {
  id: 'relic-sol',
  title: { en: 'The Sol board', fr: 'Le système Sol' },
  rules: [
    rule(
      'R4.1',
      ['Gateways', 'Passages'],
      [
        'Gateways join Luna to the Armoury, and Titan to the Oracle.',
        'Des passages relient Luna à l’Armurerie, et Titan à l’Oracle.',
      ],
    ),
    rule(
      'R4.2',
      ['The ring', 'L’anneau'],
      [
        'Sol is a ring of 12 spaces: Luna, Titan, 5 on Mars and 5 on Terra. It has orange icons, and boxes that grant affiliations.',
        'Sol est un anneau de 12 cases : Luna, Titan, 5 sur Mars et 5 sur Terra. On y trouve des icônes orange, et des textes qui accordent des affiliations.',
      ],
      { ruling: ['The order is Luna, Terra, Titan, Mars.', 'L’ordre est Luna, Terra, Titan, Mars.'] },
    ),
    rule(
      'R4.3',
      ['The Palace Gates', 'Les Portes du Palais'],
      [
        'With 3 affiliations or more, you may spend the rest of your move there to enter the Palace. Its 5 spaces follow the Inner tier’s rules.',
        'Avec au moins 3 affiliations, vous pouvez y dépenser le reste de votre déplacement pour entrer au Palais. Ses 5 cases suivent les règles du secteur Intérieur.',
      ],
    ),
    rule(
      'R4.4',
      ['The Entry', 'L’Entrée'],
      [
        'Test your best attribute against 8. If you fail, lose 1 of it and go back to the Gates.',
        'Testez votre meilleur attribut contre 8. En cas d’échec, perdez-en 1 point et retournez aux Portes.',
      ],
      {
        ruling: [
          'If you pass, your next move picks the Purge or the Archives.',
          'En cas de réussite, votre prochain déplacement choisit la Purge ou les Archives.',
        ],
      },
    ),
    rule(
      'R4.5',
      ['The Purge and the Sanctum', 'La Purge et le Saint des saints'],
      [
        'At the Purge, lose 1 Life per Corruption card, then test your worst attribute against 7. Pass to gain 1 in it and shed all your Corruption; fail and go back to the Entry. At the Sanctum, take a Champion of one of your affiliations, then go to any Outer or Middle space, or deep into the Inner tier if you have all 9.',
        'À la Purge, perdez 1 Vie par carte Corruption, puis testez votre pire attribut contre 7. Réussite : gagnez-y 1 point et défaussez toute votre Corruption ; échec : retournez à l’Entrée. Au Saint des saints, prenez un Champion d’une de vos affiliations, puis allez sur toute case Extérieure ou Médiane, ou au fond du secteur Intérieur si vous avez les 9.',
      ],
      {
        ruling: [
          'Sent back to the Entry, you take its test again next turn. If no Champion matches, you take none. Deep means the last space before the centre.',
          'Renvoyé à l’Entrée, vous en repassez le test au tour suivant. Sans Champion correspondant, vous n’en prenez aucun. Le fond est la dernière case avant le centre.',
        ],
      },
    ),
    rule(
      'R4.6',
      ['The Archives and the Senate', 'Les Archives et le Sénat'],
      [
        'At the Archives, test your influence against 5. If you fail, lose an affiliation and go back to the Entry. At the Senate, a die plus your affiliations sets your reward; then go to any Outer or Middle space.',
        'Aux Archives, testez votre Influence contre 5. En cas d’échec, perdez une affiliation et retournez à l’Entrée. Au Sénat, un dé plus vos affiliations fixe votre récompense ; puis allez sur toute case Extérieure ou Médiane.',
      ],
      {
        ruling: [
          'Up to 6 gives 3 influence, 7 to 9 a level, and 10 or more a level and a relic.',
          'Jusqu’à 6 : 3 Influence ; de 7 à 9 : un niveau ; 10 et plus : un niveau et une relique.',
        ],
      },
    ),
    rule(
      'R4.7',
      ['Affiliations', 'Affiliations'],
      [
        'You hold at most 1 token of each of the 9 affiliations. One may be cashed as 2 influence when you spend, never against a loss.',
        'Vous détenez au plus 1 pion de chacune des 9 affiliations. Un pion peut valoir 2 Influence pour une dépense, jamais pour une perte.',
      ],
      {
        ruling: [
          'At each payment you choose whether to cash one, and you keep any change.',
          'À chaque paiement, vous choisissez d’en échanger un ou non, et vous gardez la monnaie.',
        ],
      },
    ),
    rule(
      'R4.8',
      ['Champions', 'Champions'],
      [
        'Champions are unique and permanent. No effect takes one away, or the token that it matches.',
        'Les Champions sont uniques et permanents. Aucun effet ne peut en retirer un, ni le pion qui lui correspond.',
      ],
      { ruling: ['That token cannot be cashed.', 'Ce pion ne peut pas être échangé.'] },
    ),
  ],
};
