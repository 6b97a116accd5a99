export const nemesisTurn = {
  title: 'Le tour d’une Némésis',
  rules: {
    'R10.1': {
      title: 'Ce qu’est une Némésis',
      text: 'Une Némésis n’est ni un personnage ni un ennemi. Elle n’a qu’un attribut, et ignore le texte des cases.',
    },
    'R10.2': {
      title: 'Infamie',
      text: 'L’Infamie va de 0 à 25. Elle vient de la fiche de la Némésis, et des cartes.',
    },
    'R10.3': {
      title: 'Se déplacer',
      text: 'Elle se déplace comme en R6.1, sans jamais entrer dans le secteur Intérieur ni le Palais. Les passages ne lui coûtent pas d’Influence, mais terminent son déplacement et sautent l’Exploration et l’Engagement.',
    },
    'R10.4': {
      title: 'Passer au secteur Médian',
      text: 'Arrêtée sur un angle Extérieur, elle peut sacrifier 1 Infamie, trophée, carte Puissance ou Arsenal pour gagner l’angle Médian le plus proche. Elle saute alors l’Exploration et l’Engagement.',
    },
    'R10.5': {
      title: 'Exploration',
      text: 'Elle peut attaquer un personnage sur sa case. Sinon, s’il y a des icônes Menace ou des cartes Imperium, elle en pioche jusqu’au nombre d’icônes. S’il y a des pions Imperium et aucune de ces cartes, elle en pioche 1 par pion, puis retire 1 pion. Sans rien de tout cela, elle pioche une carte Némésis.',
      ruling:
        'Les pions passent avant les icônes. La pioche s’arrête si le paquet et sa défausse sont vides.',
    },
    'R10.6': {
      title: 'Cartes Imperium',
      text: 'Elle résout les événements, ensuite défaussés ; affronte tous les agents ensemble ; et prend tout l’Arsenal.',
    },
    'R10.7': {
      title: 'Cartes Némésis',
      text: 'Un ennemi applique une fois son texte pour sa Némésis, puis reste sur la case comme tout autre. Une Crise est résolue puis défaussée, une Puissance rejoint une main cachée, un Arsenal entre en jeu. Toutes retournent à la défausse de leur propre paquet.',
    },
    'R10.8': {
      title: 'Ses affrontements',
      text: 'Ils emploient l’attribut de la Némésis. Elle déclare ses bonus et lance ; puis le personnage fait de même, ou un dé est lancé pour les agents. Elle reçoit +1 par ennemi présent sur sa case, ou par carte Menace selon l’aide de jeu (R11.1).',
    },
    'R10.9': {
      title: 'Leur issue',
      text: 'Les agents battus deviennent des trophées et versent leurs récompenses. Perdre contre eux coûte 1 Vie et leurs pénalités, et mène à l’Expérience. Contre un personnage, le perdant perd 1 Vie, et un personnage vainqueur gagne la prime. Une égalité met simplement fin au combat.',
      ruling:
        'Après une égalité, les agents restent et aucun Arsenal n’est pris. Selon l’aide de jeu, il est pris (R11.1).',
    },
    'R10.10': {
      title: 'Attaquer une Némésis',
      text: 'Un personnage qui termine son déplacement sur une Némésis peut l’attaquer, comme en R10.8. Une Némésis peut de même attaquer un personnage (R10.5), et un Apostat peut être défié (R9.2).',
      ruling: 'L’attaque remplace l’Exploration et l’Engagement.',
    },
    'R10.11': {
      title: 'Némésis vaincue',
      text: 'À 0 Vie, elle défausse ses cartes Puissance et ses trophées, retrouve sa Vie de départ et retourne à sa case de départ. Elle perd la moitié de son Infamie, arrondie au supérieur : 7 devient 3, ou 4 selon l’aide de jeu (R11.1). Son Arsenal reste.',
    },
    'R10.12': {
      title: 'Expérience',
      text: 'Elle dépense ses trophées comme en R6.7, et chaque niveau verse deux récompenses. Au-delà du niveau 9, elle gagne 1 Infamie à la place. Elle peut défausser de l’Arsenal ou de la Puissance, et n’a pas de limite de main.',
    },
  },
};
