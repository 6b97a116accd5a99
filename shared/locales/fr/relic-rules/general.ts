export const general = {
  title: 'La partie',
  rules: {
    'R1.1': {
      title: 'Victoire',
      text: 'Un personnage gagne en réussissant le scénario. Une Némésis gagne en atteignant 25 points d’Infamie.',
    },
    'R1.2': {
      title: 'Places',
      text: 'On joue de 2 à 4, ou jusqu’à 6 avec l’extension Némésis. Jouer avec des Némésis est facultatif, et demande au moins 3 places.',
    },
    'R1.3': {
      title: 'Tours et phases',
      text: 'À chaque tour de table jouent tous les personnages, puis toutes les Némésis, dans le sens horaire en partant de l’aîné. Un tour compte quatre phases : Mouvement, Exploration, Engagement et Expérience.',
      ruling: 'La première place est celle de l’aîné.',
    },
    'R1.4': {
      title: 'Conflits',
      text: 'Le texte d’une carte prime sur les règles, et une interdiction sur une permission. Le joueur actif ordonne les effets simultanés.',
      ruling: 'Les simples gains sont pris sans en demander l’ordre.',
    },
    'R1.5': {
      title: 'Paquets épuisés',
      text: 'Un paquet épuisé est reformé avec sa défausse, s’il en a une. Les pions ne manquent jamais.',
    },
    'R1.6': {
      title: 'Pistes',
      text: 'La Force (rouge), la Volonté (bleu) et l’Astuce (jaune) restent entre leur valeur de départ et 12. La Vie et le niveau vont de 0 à 12.',
    },
    'R1.7': {
      title: 'Les paquets de base',
      text: 'Il y a 68 cartes Menace de chaque couleur (rouge, bleu, jaune), 36 Pouvoir, 30 Corruption, 24 Mission, 24 Équipement et 18 Relique, 10 personnages et 5 scénarios.',
      ruling: 'Toutes les cartes, fiches, cases et tous les scénarios ont été écrits pour Oubliette.',
    },
    'R1.8': {
      title: 'Les paquets des extensions',
      text: 'Némésis ajoute 50 cartes Imperium, quatre paquets Némésis de 15, 24 Équipement, 9 Menace et 7 Relique. Halls de Terra ajoute 9 Champions et un paquet Menace orange.',
      ruling: 'Le paquet orange compte 40 cartes.',
    },
    'R1.9': {
      title: 'Fiches',
      text: 'La fiche d’un personnage donne trois attributs, la Vie, une limite de Pouvoir et une limite d’atouts : la capitaine Orsolya a 4, 1 et 4, 5 Vies, et des limites de 2 et 6. Celle d’une Némésis donne un attribut, la Vie et une prime : le Roi de Rouille a 4, 4 Vies, et vaut 1 carte Pouvoir.',
    },
  },
};

export const setUp = {
  title: 'Préparation',
  rules: {
    'R2.1': {
      title: 'La table',
      text: 'Chaque paquet est mélangé, et un scénario révélé au hasard. Pour une première partie, prenez celui d’initiation.',
    },
    'R2.2': {
      title: 'Rôles et fiches',
      text: 'Il y a 1 Némésis à 3 ou 4 places, et 2 à 5 ou 6. Chaque place reçoit 2 fiches de son rôle et en garde 1. L’autre est retirée du jeu.',
      ruling: 'Un sixième personnage reçoit ses fiches parmi celles qui ont été écartées.',
    },
    'R2.3': {
      title: 'Départ d’un personnage',
      text: 'Un personnage commence au niveau 0 avec les valeurs, objets, case et affiliation de sa fiche, 3 Influence, des cartes Pouvoir cachées jusqu’à sa limite, et 1 mission face visible.',
    },
    'R2.4': {
      title: 'Départ d’une Némésis',
      text: 'Une Némésis prend le rouge ou le noir, et son propre paquet. Elle commence au niveau 0 avec les valeurs de sa fiche, sans Infamie.',
    },
    'R2.5': {
      title: 'Pions Imperium',
      text: 'Avec des Némésis, chaque case de Mars et de Terra portant un texte reçoit 1 pion Imperium. Luna et Titan en reçoivent 2 chacune.',
    },
  },
};
