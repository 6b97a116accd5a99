export const geometry = {
  title: 'Vue, déplacement et attaques',
  rules: {
    'B3.1': {
      title: 'La ligne de vue',
      text: 'La ligne de vue va du centre d’une case au centre d’une autre. Les murs, les portes fermées, les gravats et les figurines debout la bloquent, alliés compris. Une ligne qui ne fait qu’effleurer un coin passe. Une grande figurine voit et est vue par n’importe laquelle de ses cases. Les arbres, la brume, les boulets et les murs écraseurs la bloquent aussi.',
      unconfirmed: 'Qu’une ligne qui effleure un coin passe.',
    },
    'B3.2': {
      title: 'La portée',
      text: 'La portée se compte en cases, de l’attaquant à la cible. Une diagonale compte pour 1, et une cible adjacente est à portée 1. Une attaque à distance ou magique échoue si sa portée totale n’atteint pas cette distance. Le corps à corps demande une cible adjacente et ignore la portée des dés.',
      unconfirmed: 'La façon de compter les diagonales.',
    },
    'B3.3': {
      title: 'Le déplacement',
      text: 'Une figurine avance vers l’une des huit cases voisines. Elle traverse ses alliés, mais ni les ennemis, ni les portes fermées, ni les obstacles, et ne peut ni stationner ni attaquer sur une case partagée. Un pas en diagonale peut contourner l’angle d’un mur, ou passer entre deux ennemis ou deux obstacles.',
      unconfirmed: 'Le pas en diagonale entre deux obstacles.',
    },
    'B3.4': {
      title: 'Les grands monstres',
      text: 'Tout le socle doit tenir à chaque pas. Un socle carré glisse dans toutes les directions. Un socle allongé avance dans sa longueur ou en diagonale, ou pivote sur une extrémité. Un grand monstre ne prend pas les escaliers, ne tombe dans une fosse que si tout son socle y est, et n’est touché qu’une fois par attaque, quel que soit le nombre de ses cases atteintes.',
      unconfirmed:
        'Qu’un glissement ou un pivot d’un socle allongé coûte 1 point de mouvement, et la taille des socles de la guivre des glaces, du scarabée de lave, de la méduse, du spectre et du wendigo.',
    },
    'B3.5': {
      title: 'L’attaque',
      text: 'Choisissez une arme et une cible en vue. Lancez les dés de l’arme et les dés de pouvoir du héros pour ce type d’attaque. Faites la relance éventuelle, puis achetez des dés avec la fatigue. Un seul X, et l’attaque échoue. Sinon, répartissez les augmentations et dépensez les éclairs\u00a0; un effet de l’arme peut s’acheter plusieurs fois. Les blessures sont les dégâts moins l’armure de la cible, que Transpercer réduit.',
      ruling:
        'Les augmentations et la Sorcellerie vont à la portée autant qu’il en faut, puis aux dégâts. Seule une attaque de zone peut viser une case vide.',
    },
    'B3.6': {
      title: 'Les boucliers',
      text: 'Un bouclier annule des blessures d’une attaque, puis reste épuisé jusqu’au début du prochain tour de son porteur. Transpercer ne l’affecte pas. Il ne peut rien contre les blessures qui ignorent l’armure.',
      ruling:
        'Un bouclier disponible sert d’office, sauf si le réglage de la table demande de poser la question.',
    },
  },
};
