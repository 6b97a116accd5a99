export const battles = {
  title: 'Combats et défaite',
  rules: {
    'R7.1': {
      title: 'Ennemis',
      text: 'L’attribut employé est celui de l’ennemi. Les ennemis qui le partagent combattent ensemble, valeurs additionnées, en un seul jet. Vous choisissez l’ordre des groupes.',
    },
    'R7.2': {
      title: 'Un combat',
      text: 'Déclarez vos bonus. Un dé est lancé pour l’ennemi. Lancez ensuite le vôtre, avec vos dés supplémentaires, et relancez si vous le pouvez. Un score est la somme des dés, de l’attribut et des modificateurs.',
      ruling:
        'Le programme lance pour votre voisin de gauche. Les chances affichées ne comptent pas les relances.',
    },
    'R7.3': {
      title: 'L’issue',
      text: 'Avec le meilleur score, prenez les ennemis en trophées. Avec le moins bon, perdez 1 Vie et subissez leurs pénalités. À égalité, rien ne se passe. Après une défaite ou une égalité, les ennemis restent et l’Engagement prend fin. Selon l’aide de jeu, une égalité n’y met pas fin (R11.1).',
    },
    'R7.4': {
      title: 'L’aide des agents',
      text: 'Un personnage reçoit +1 par agent Imperium présent sur sa case.',
      ruling: 'Cela vaut pour tous les combats.',
    },
    'R8.1': {
      title: 'Vaincu',
      text: 'À 0 Vie, perdez toutes vos cartes Pouvoir, vos trophées et votre Influence, et gardez le reste. Votre Vie revient à sa valeur de départ, et vous à votre case de départ. Votre tour, s’il est en cours, prend fin.',
      ruling: 'Une option de table vous envoie plutôt au Sanctuaire.',
    },
    'R8.2': {
      title: 'Corrompu',
      text: 'À 6 cartes Corruption, perdez-les, ainsi que vos cartes Pouvoir, trophées et Influence. Votre personnage quitte le jeu. Un personnage inutilisé est tiré au hasard, et hérite de toutes vos autres cartes et pions.',
      ruling: 'Il reçoit l’Influence et les cartes Pouvoir de R2.3.',
    },
    'R8.3': {
      title: 'Éliminé',
      text: 'Vous êtes éliminé s’il ne reste aucune fiche, si vous en refusez une, ou si le scénario le dit. Défaussez tout : vous avez perdu.',
      ruling:
        'S’il ne reste aucun personnage, la Némésis à la plus haute Infamie gagne, la première à égalité. Sans Némésis, tout le monde perd.',
    },
  },
};

export const duels = {
  title: 'Duels de compétence',
  rules: {
    'R9.1': {
      title: 'Apostats',
      text: 'Détenir un atout Apostat fait de vous un Apostat. Sinon vous êtes un Dévot.',
    },
    'R9.2': {
      title: 'Le défi',
      text: 'Tout personnage qui termine son déplacement avec un Apostat, hors du secteur Intérieur, peut le défier à la place de l’Exploration et de l’Engagement.',
    },
    'R9.3': {
      title: 'Le duel',
      text: 'Le challenger choisit un attribut et le teste contre 2 ; un échec mène à l’Expérience. Sinon le défenseur le teste contre le total du challenger, et gagne s’il réussit, perd s’il échoue.',
    },
    'R9.4': {
      title: 'Les enjeux',
      text: 'Force : le perdant perd 2 Vies. Astuce : le vainqueur peut voler un atout autre qu’une relique, avec ses charges. Volonté : le vainqueur regarde les cartes Pouvoir du perdant, et en prend 1, ou 3 Influence.',
    },
    'R9.5': {
      title: 'Atouts Apostat',
      text: 'Le vainqueur peut aussi voler un atout Apostat qui n’est pas une relique.',
    },
  },
};
