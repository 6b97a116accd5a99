export const threat = {
  title: 'La menace',
  rules: {
    'V2.1': {
      title: 'La menace de chaque tour',
      text: 'À chaque tour, le Seigneur gagne 1 pion menace par héros. Chaque point de valeur de conquête de l’équipe au-dessus de 3 par héros est un bonus de 1, et chaque point en dessous un malus de 1. Deux héros valant 4 chacun rapportent 4 pions.',
      ruling:
        'Le gain ne descend jamais sous 0. Les héros évanouis comptent, sauf réglage contraire de la table.',
    },
    'V2.2': {
      title: 'La menace des éclairs',
      text: 'Chaque paire d’éclairs dans l’attaque d’un monstre rapporte 1 pion menace au Seigneur. Un éclair isolé est perdu. Avec Oraison funeste, c’est chaque éclair qui en rapporte 1.',
      ruling:
        'Les éclairs rapportent de la menace même si l’attaque échoue. Ceux qui paient Peur ou Fracas n’en rapportent pas.',
    },
    'V2.3': {
      title: 'Monstres errants',
      text: 'À 12 pions menace, le Seigneur n’a pas le choix\u00a0: il les dépense aussitôt, et un monstre errant apparaît au départ du donjon, s’il reste une figurine. Ce monstre peut agir sans attendre.',
      ruling:
        'Le Seigneur choisit parmi les types prévus par le scénario. En pleine attaque, le monstre arrive quand elle se termine. Les monstres arrivent un par un, et chacun n’agit qu’une fois ce tour-là. Le Seigneur peut jouer d’autres monstres d’abord : ni le nouveau venu ni le monstre interrompu ne perd son tour. Sans figurine ou sans place, la menace attend le prochain tour du Seigneur.',
      unconfirmed:
        'Le nombre de figurines, normales et maîtres : 6 et 3 pour les hommes-bêtes, squelettes et araignées ; 4 et 2 pour les autres petits monstres et les chiens ; 2 et 1 pour les grands ; 1 et 1 pour les géants, démons et dragons.',
    },
    'V2.4': {
      title: 'Une salle réclame la figurine',
      text: 'Quand une salle révélée réclame une figurine qu’occupe un monstre errant, celui-ci disparaît et la figurine va dans la salle.',
      ruling:
        'Le Seigneur choisit le monstre errant, et la figurine arrive indemne. Les monstres d’une salle ou d’une embuscade apparaissent toujours, même au-delà du nombre de figurines.',
    },
    'V2.5': {
      title: 'Le boss vise',
      text: 'Le Seigneur peut payer 4 pions menace pour qu’un boss final vise lors d’une attaque.',
      ruling: 'Cela se paie avant le jet.',
    },
    'V2.6': {
      title: 'Le boss esquive',
      text: 'Le Seigneur peut payer 4 pions menace pour qu’un boss final esquive une attaque.',
      ruling:
        'Cela se paie avant le jet, contre l’attaque d’un héros. Si elle atteint aussi un héros qui esquive, il n’y a toujours qu’une relance, dont le Seigneur qui a payé choisit les dés. Ce choix n’est pas proposé si l’esquive du héros a déjà annulé une visée.',
    },
  },
};
