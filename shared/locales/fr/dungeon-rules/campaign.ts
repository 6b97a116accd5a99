export const campaign = {
  title: 'La campagne',
  rules: {
    'V9.1': {
      title: 'Des héros qui durent',
      text: 'On joue de deux à quatre héros, qui gardent leur équipement de partie en partie. Un nouveau héros reçoit 300 pièces.',
      ruling:
        'Un héros n’est engagé que dans une partie à la fois, et la halte d’une aventure épique en est une. Une même fiche de héros ne figure qu’une fois dans une équipe.',
    },
    'V9.2': {
      title: 'Niveaux, avances et récompenses',
      text: 'Une campagne compte six scénarios, un par niveau. Avant chacun, chaque héros reçoit une avance : 100 pièces aux niveaux 1 et 2, 200 aux niveaux 3 et 4, 300 aux niveaux 5 et 6. Après une victoire, chaque héros encore debout reçoit une récompense : 200 aux niveaux 1 et 2, 300 aux niveaux 3 et 4, 400 au niveau 5, et la gloire au niveau 6.\nMonstres et trésors sont cuivre aux niveaux 1 et 2, argent aux niveaux 3 et 4, or aux niveaux 5 et 6. Aux niveaux pairs, les monstres ont l’armure du rang suivant. Leur vie est le double de celle de la carte cuivre au niveau 1, puis celle de la carte argent au niveau 2, or aux niveaux 3 et 4, diamant aux niveaux 5 et 6. Les araignées en ont le double. Sur chaque carte, un maître a 1 point de vie de plus qu’un monstre normal : un maître homme-bête en a donc 10, 9, 13, 13, 17 et 17.',
      ruling:
        'Si le contenu n’a aucun trésor du niveau en cours, les coffres donnent ceux du meilleur niveau inférieur. L’avance et la récompense suivent le niveau de chaque héros. L’avance se verse quand il arrive vivant en ville : elle ne paie donc jamais une résurrection.',
      unconfirmed:
        'La vie, l’armure, la vitesse et les dés de tous les monstres, tirés de cartes d’amateurs qui n’ont pas été comparées aux cartes imprimées.',
    },
    'V9.3': {
      title: 'Pas de récompense pour les évanouis',
      text: 'Un héros tombé et non ranimé ne reçoit pas la récompense, même s’il paie sa résurrection.',
    },
    'V9.4': {
      title: 'Les trésors d’un donjon',
      text: 'Un donjon compte trois tas d’or et deux coffres. Un tas donne 100 pièces à chaque héros, et un coffre un objet du niveau en cours à chacun.',
    },
    'V9.5': {
      title: 'Monter de niveau',
      text: 'Un héros monte d’un niveau à chaque scénario joué, gagné ou non.',
      ruling: 'L’histoire continue après une défaite, et les niveaux s’arrêtent à 6.',
    },
    'V9.6': {
      title: 'Faire équipe',
      text: 'Des héros peuvent faire équipe s’ils ont au plus 1 niveau d’écart. Monstres et trésors s’alignent sur le plus expérimenté.',
    },
    'V9.7': {
      title: 'Niveaux mêlés',
      text: 'En option, des héros de tous niveaux peuvent faire équipe, et jouent à leur niveau moyen.',
      ruling:
        'On arrondit au plus proche, et les moitiés vers le haut. Avec cette option, c’est toujours la moyenne qui sert.',
    },
    'V9.8': {
      title: 'La résurrection',
      text: 'Après le scénario, un héros tombé paie 100 pièces par point de valeur de conquête pour revenir, et peut pour cela revendre des objets et des dés de pouvoir.',
      ruling:
        'C’est la valeur imprimée qui compte. Tant que le prix n’est pas payé, le héros ne peut que vendre et recevoir des objets, et s’il peut payer, il le doit. Les dés, même ceux de sa fiche, ne se vendent que s’il manque de pièces : 250 pour un noir, 625 pour un argent et 1125 pour un or. Faute de payer, son équipement est perdu, et le joueur crée un héros au plus bas niveau de l’équipe, défunt compris, avec les avances jusqu’à ce niveau.',
    },
    'V9.9': {
      title: 'Aventures épiques',
      text: 'Une aventure épique enchaîne deux scénarios sans retour en ville. Les héros commencent le premier avec le double de leur vie.',
      ruling:
        'Leur maximum est doublé pour les deux. Chaque moitié compte comme un scénario, avec son niveau, son avance et sa récompense.',
    },
    'V9.10': {
      title: 'Entre les deux moitiés',
      text: 'Les héros conservent leur état, mais perdent leurs marqueurs d’effets secondaires. Ils peuvent acheter des dés de pouvoir, mais aucune potion.',
      ruling:
        'La vie et la fatigue restent telles quelles, tout comme une potion bue dont l’effet court encore. Les héros peuvent échanger, équiper et jeter des objets, mais ni en acheter ni en vendre. Un héros tombé commence la seconde moitié évanoui, et personne ne paie de résurrection avant la fin. Perdre la première moitié met fin à l’aventure.',
    },
  },
};
