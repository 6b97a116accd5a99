import type { RuleSection } from '../../../core/rule.ts';
import { rule } from '../write.ts';

export const diceAndCards: RuleSection = {
  id: 'relic-dice',
  title: { en: 'Dice and cards', fr: 'Dés et cartes' },
  rules: [
    rule(
      'R5.1',
      ['Tests', 'Tests'],
      [
        'Roll a die and add your attribute and modifiers. Meeting the target passes. A test fails regardless if every die shows 1; a battle does not.',
        'Lancez un dé, et ajoutez votre attribut et vos modificateurs. Atteindre la valeur demandée suffit. Un test échoue toujours si tous les dés montrent 1 ; pas un combat.',
      ],
      {
        ruling: [
          'Given any attribute, you test the one with the highest total. Among equals, best and worst mean the first on the sheet.',
          'Quand l’attribut est au choix, vous testez celui au meilleur total. À égalité, le meilleur et le pire sont le premier de la fiche.',
        ],
      },
    ),
    rule(
      'R5.2',
      ['Exploding dice', 'Dés explosifs'],
      [
        'In tests and battles, each 6 adds another die, without end.',
        'Dans les tests et les combats, chaque 6 ajoute un dé, sans limite.',
      ],
    ),
    rule(
      'R5.3',
      ['Bonuses', 'Bonus'],
      [
        'Bonuses are declared before rolling. Skill bonuses serve only in tests of an attribute, and battle bonuses only in battles.',
        'Les bonus se déclarent avant le jet. Les bonus de compétence ne servent qu’aux tests d’attribut, et les bonus de combat qu’aux combats.',
      ],
      {
        ruling: [
          'Bonuses that cost nothing are declared for you.',
          'Les bonus gratuits sont déclarés pour vous.',
        ],
      },
    ),
    rule(
      'R5.4',
      ['Power and Might cards', 'Cartes Pouvoir et Puissance'],
      [
        'Play one for its text, or in place of a die for movement, a battle, a test or an explosion; then discard it. It replaces the die before the roll, one card to a roll. A 6 explodes, except for movement.',
        'Jouez-la pour son texte, ou à la place d’un dé de mouvement, de combat, de test ou d’explosion ; puis défaussez-la. Elle remplace le dé avant le jet, à raison d’une carte par jet. Un 6 explose, sauf pour le mouvement.',
      ],
      {
        ruling: [
          'A card that carries you elsewhere takes the place of your move, and the new space is not resolved. None leads out of the Inner tier or the Palace.',
          'Une carte qui vous transporte remplace votre déplacement, et la nouvelle case n’est pas résolue. Aucune ne fait sortir du secteur Intérieur ni du Palais.',
        ],
      },
    ),
    rule(
      'R5.5',
      ['Missions', 'Missions'],
      [
        'You have one active mission, which can be completed at any time, even out of turn. If you draw another, keep one of the two. Completing it pays its reward and banks the card. A mission granted as already complete pays nothing.',
        'Vous avez une seule mission active, qui peut s’accomplir à tout moment, même hors de votre tour. Si vous en piochez une autre, gardez l’une des deux. L’accomplir verse sa récompense et met la carte de côté. Une mission reçue déjà accomplie ne verse rien.',
      ],
    ),
    rule(
      'R5.6',
      ['Corruption', 'Corruption'],
      [
        'On drawing a Corruption card, count yours, this one included. If its activation number is no higher, resolve it and keep it face up. Otherwise keep it face down; it is not checked again.',
        'En piochant une carte Corruption, comptez les vôtres, celle-ci comprise. Si son numéro d’activation ne dépasse pas ce total, résolvez-la et gardez-la face visible. Sinon gardez-la face cachée ; elle n’est plus vérifiée.',
      ],
      {
        ruling: [
          'To shed one, you pick among those face up, if there are any.',
          'Pour en défausser une, vous choisissez parmi celles face visible, s’il y en a.',
        ],
        unconfirmed: [
          'That a face-down card is never checked again.',
          'Qu’une carte face cachée ne soit plus jamais vérifiée.',
        ],
      },
    ),
    rule(
      'R5.7',
      ['Assets', 'Atouts'],
      [
        'Wargear and relics are assets, and share the asset limit. A battle uses at most 1 weapon and 1 armour.',
        'Équipements et reliques sont des atouts, et partagent la limite d’atouts. Un combat n’emploie qu’une arme et une armure.',
      ],
      {
        ruling: [
          'Your best of each is used, unless you declare a charged one. An effect that discards an asset never takes a relic.',
          'La meilleure de chaque est employée, sauf si vous en déclarez une à charges. Un effet qui fait défausser un atout ne prend jamais une relique.',
        ],
      },
    ),
    rule(
      'R5.8',
      ['Charges', 'Charges'],
      [
        'A charged card enters play with its printed charges, spends at most 1 a turn, and is discarded when empty.',
        'Une carte à charges entre en jeu avec ses charges imprimées, en dépense au plus 1 par tour, et se défausse une fois vide.',
      ],
    ),
  ],
};

export const characterTurn: RuleSection = {
  id: 'relic-turn',
  title: { en: 'A character’s turn', fr: 'Le tour d’un personnage' },
  rules: [
    rule(
      'R6.1',
      ['Moving', 'Se déplacer'],
      [
        'On the Outer, Middle and Sol rings, roll a die and move exactly that far, in either direction, without turning back. You must leave your space.',
        'Sur les anneaux Extérieur, Médian et Sol, lancez un dé et avancez d’exactement autant de cases, dans un sens ou l’autre, sans demi-tour. Vous devez quitter votre case.',
      ],
    ),
    rule(
      'R6.2',
      ['Following arrows', 'Suivre les flèches'],
      [
        'In the Inner tier and the Palace, move 1 space along the arrows. Nothing changes that.',
        'Dans le secteur Intérieur et le Palais, avancez d’une case en suivant les flèches. Rien ne peut le modifier.',
      ],
    ),
    rule(
      'R6.3',
      ['Taking a gateway', 'Prendre un passage'],
      [
        'A gateway costs 2 influence and the rest of your move, of which there must be some. Skip Exploration and Engagement.',
        'Un passage coûte 2 Influence et le reste du déplacement, qui ne doit pas être nul. Sautez l’Exploration et l’Engagement.',
      ],
    ),
    rule(
      'R6.4',
      ['Exploration', 'Exploration'],
      [
        'For each colour, draw Threat cards face up until your space has as many as it has icons, counting the icons on the cards.',
        'Pour chaque couleur, piochez des cartes Menace face visible jusqu’à en avoir sur votre case autant que d’icônes, celles des cartes comprises.',
      ],
      {
        ruling: [
          'Stop if that deck and its discards are empty.',
          'Arrêtez si ce paquet et sa défausse sont vides.',
        ],
      },
    ),
    rule(
      'R6.5',
      ['Engagement', 'Engagement'],
      [
        'With no Threat card on your space, resolve its text box. Otherwise resolve the events, which are then discarded; fight the enemies; meet each encounter once; and take all the assets. You pick the order within a type.',
        'Sans carte Menace sur votre case, résolvez son texte. Sinon résolvez les événements, ensuite défaussés ; combattez les ennemis ; résolvez une fois chaque rencontre ; et prenez tous les atouts. Vous choisissez l’ordre au sein d’un type.',
      ],
    ),
    rule(
      'R6.6',
      ['Evading', 'Fuir'],
      [
        'You must fight every enemy, unless an ability lets you evade it.',
        'Vous devez combattre chaque ennemi, sauf si une capacité vous permet de le fuir.',
      ],
      {
        ruling: [
          'Evaded enemies stay, and keep you from the encounters and assets. Enemies that fight as one are evaded as one.',
          'Les ennemis fuis restent, et vous privent des rencontres et des atouts. Ceux qui combattent ensemble se fuient ensemble.',
        ],
      },
    ),
    rule(
      'R6.7',
      ['Experience', 'Expérience'],
      [
        'In order: you may spend trophies, for 1 level per full 6 points, losing the remainder; you may spend 3 completed missions to reveal 2 relics, keep 1 and shuffle the other back; you may draw a mission if you have none; then discard down to your power and asset limits. A trophy is worth its enemy’s attribute.',
        'Dans l’ordre : vous pouvez dépenser des trophées, à 1 niveau par lot de 6 points, l’excédent étant perdu ; dépenser 3 missions accomplies pour révéler 2 reliques, en garder 1 et remélanger l’autre ; piocher une mission si vous n’en avez pas ; puis défaussez jusqu’à vos limites de Pouvoir et d’atouts. Un trophée vaut l’attribut de son ennemi.',
      ],
      {
        ruling: [
          'The trophies that waste the fewest points are spent.',
          'Ce sont les trophées qui gaspillent le moins de points qui sont dépensés.',
        ],
      },
    ),
    rule(
      'R6.8',
      ['Levels', 'Niveaux'],
      [
        'Each level pays the two rewards on your sheet’s track. Past its end, you gain a completed mission instead. Your power limit rises along the track.',
        'Chaque niveau verse les deux récompenses de la piste de votre fiche. Au-delà, vous gagnez une mission accomplie à la place. Votre limite de Pouvoir augmente le long de la piste.',
      ],
      {
        ruling: [
          'Each level gives 1 in an attribute and, in turn, 1 Life, 2 influence, 1 Power card and the sheet’s special. The power limit rises by 1 at levels 4 and 8.',
          'Chaque niveau donne 1 point d’attribut et, tour à tour, 1 Vie, 2 Influence, 1 carte Pouvoir et la récompense propre à la fiche. La limite de Pouvoir gagne 1 aux niveaux 4 et 8.',
        ],
      },
    ),
    rule(
      'R6.9',
      ['Missing a turn', 'Passer un tour'],
      [
        'Your turn, if it is running, ends at once, and you skip the whole of the next.',
        'Votre tour, s’il est en cours, s’arrête aussitôt, et vous sautez entièrement le suivant.',
      ],
    ),
  ],
};
