export const diceAndCards = {
  title: 'Dés et cartes',
  rules: {
    'R5.1': {
      title: 'Tests',
      text: 'Lancez un dé, et ajoutez votre attribut et vos modificateurs. Atteindre la valeur demandée suffit. Un test échoue toujours si tous les dés montrent 1 ; pas un combat. L’aide de jeu ignore cet échec (R11.1).',
      ruling:
        'Quand l’attribut est au choix, vous testez celui au meilleur total. À égalité, le meilleur et le pire sont le premier de la fiche.',
    },
    'R5.2': {
      title: 'Dés explosifs',
      text: 'Dans les tests et les combats, chaque 6 ajoute un dé, sans limite.',
    },
    'R5.3': {
      title: 'Bonus',
      text: 'Les bonus se déclarent avant le jet. Les bonus de compétence ne servent qu’aux tests d’attribut, et les bonus de combat qu’aux combats.',
      ruling: 'Les bonus gratuits sont déclarés pour vous.',
    },
    'R5.4': {
      title: 'Cartes Pouvoir et Puissance',
      text: 'Jouez-la pour son texte, ou à la place d’un dé de mouvement, de combat, de test ou d’explosion ; puis défaussez-la. Elle remplace le dé avant le jet, à raison d’une carte par jet. Un 6 explose, sauf pour le mouvement.',
      ruling:
        'Une carte qui vous transporte remplace votre déplacement, et la nouvelle case n’est pas résolue. Aucune ne fait sortir du secteur Intérieur ni du Palais.',
    },
    'R5.5': {
      title: 'Missions',
      text: 'Vous avez une seule mission active, qui peut s’accomplir à tout moment, même hors de votre tour. Si vous en piochez une autre, gardez l’une des deux. L’accomplir verse sa récompense et met la carte de côté. Une mission reçue déjà accomplie ne verse rien.',
    },
    'R5.6': {
      title: 'Corruption',
      text: 'En piochant une carte Corruption, comptez les vôtres, celle-ci comprise. Si son numéro d’activation ne dépasse pas ce total, résolvez-la et gardez-la face visible. Sinon gardez-la face cachée ; elle n’est plus vérifiée.',
      ruling: 'Pour en défausser une, vous choisissez parmi celles face visible, s’il y en a.',
      unconfirmed: 'Qu’une carte face cachée ne soit plus jamais vérifiée.',
    },
    'R5.7': {
      title: 'Atouts',
      text: 'Équipements et reliques sont des atouts, et partagent la limite d’atouts. Un combat n’emploie qu’une arme et une armure.',
      ruling:
        'La meilleure de chaque est employée, sauf si vous en déclarez une à charges. Un effet qui fait défausser un atout ne prend jamais une relique.',
    },
    'R5.8': {
      title: 'Charges',
      text: 'Une carte à charges entre en jeu avec ses charges imprimées, en dépense au plus 1 par tour, et se défausse une fois vide.',
    },
  },
};

export const characterTurn = {
  title: 'Le tour d’un personnage',
  rules: {
    'R6.1': {
      title: 'Se déplacer',
      text: 'Sur les anneaux Extérieur, Médian et Sol, lancez un dé et avancez d’exactement autant de cases, dans un sens ou l’autre, sans demi-tour. Vous devez quitter votre case.',
    },
    'R6.2': {
      title: 'Suivre les flèches',
      text: 'Dans le secteur Intérieur et le Palais, avancez d’une case en suivant les flèches. Rien ne peut le modifier.',
    },
    'R6.3': {
      title: 'Prendre un passage',
      text: 'Un passage coûte 2 Influence et le reste du déplacement, qui ne doit pas être nul. Sautez l’Exploration et l’Engagement.',
    },
    'R6.4': {
      title: 'Exploration',
      text: 'Pour chaque couleur, piochez des cartes Menace face visible jusqu’à en avoir sur votre case autant que d’icônes, celles des cartes comprises.',
      ruling: 'Arrêtez si ce paquet et sa défausse sont vides.',
    },
    'R6.5': {
      title: 'Engagement',
      text: 'Sans carte Menace sur votre case, résolvez son texte. Sinon résolvez les événements, ensuite défaussés ; combattez les ennemis ; résolvez une fois chaque rencontre ; et prenez tous les atouts. Vous choisissez l’ordre au sein d’un type.',
    },
    'R6.6': {
      title: 'Fuir',
      text: 'Vous devez combattre chaque ennemi, sauf si une capacité vous permet de le fuir.',
      ruling:
        'Les ennemis fuis restent, et vous privent des rencontres et des atouts. Ceux qui combattent ensemble se fuient ensemble.',
    },
    'R6.7': {
      title: 'Expérience',
      text: 'Dans l’ordre : vous pouvez dépenser des trophées, à 1 niveau par lot de 6 points, l’excédent étant perdu ; dépenser 3 missions accomplies pour révéler 2 reliques, en garder 1 et remélanger l’autre ; piocher une mission si vous n’en avez pas ; puis défaussez jusqu’à vos limites de Pouvoir et d’atouts. Un trophée vaut l’attribut de son ennemi.',
      ruling: 'Ce sont les trophées qui gaspillent le moins de points qui sont dépensés.',
    },
    'R6.8': {
      title: 'Niveaux',
      text: 'Chaque niveau verse les deux récompenses de la piste de votre fiche. Au-delà, vous gagnez une mission accomplie à la place. Votre limite de Pouvoir augmente le long de la piste.',
      ruling:
        'Chaque niveau donne 1 point d’attribut et, tour à tour, 1 Vie, 2 Influence, 1 carte Pouvoir et la récompense propre à la fiche. La limite de Pouvoir gagne 1 aux niveaux 4 et 8.',
    },
    'R6.9': {
      title: 'Passer un tour',
      text: 'Votre tour, s’il est en cours, s’arrête aussitôt, et vous sautez entièrement le suivant.',
    },
  },
};
