export const terrain = {
  title: 'Le terrain',
  rules: {
    'B4.1': {
      title: 'Gravats et eau',
      text: 'Les gravats bloquent le mouvement et la vue. L’eau ne bloque que le mouvement, et ne se saute pas. Une figurine volante franchit les deux, sans pouvoir s’y arrêter.',
    },
    'B4.2': {
      title: 'Les fosses',
      text: 'Y tomber inflige 1 blessure, qui ignore l’armure. En sortir vers une case libre voisine coûte 2 points de mouvement. Des cases de fosse qui se touchent forment une seule fosse, qu’on parcourt sans autre mal. Du fond, on ne voit que cette fosse et les cases adjacentes\u00a0; du dehors, on y voit normalement.',
      ruling:
        'Une fosse se saute en ligne droite, pour 3 points de mouvement par case de fosse et 1 pour atterrir.',
    },
    'B4.3': {
      title: 'Les escaliers',
      text: 'Les deux extrémités d’un escalier sont adjacentes, pour le mouvement comme pour les attaques. Depuis l’une, on voit l’autre et les cases qui l’entourent. Depuis une case voisine de l’une, on ne voit que l’autre.',
    },
    'B4.4': {
      title: 'Boue et arbres',
      text: 'Entrer dans la boue ou sous un arbre coûte 2 points de mouvement. Un arbre bloque la vue, et la figurine qui s’y tient a Camouflage. Un grand monstre n’est ralenti par la boue que si tout son socle y est, et une seule case d’arbre suffit à le cacher.',
    },
    'B4.5': {
      title: 'La glace',
      text: 'Une figurine lance un dé de pouvoir à chaque case de glace où elle entre, et un éclair met fin à son tour. La glace se saute comme une fosse. Vol et Pied sûr l’ignorent.',
      ruling:
        'Un saut coûte 3 points de mouvement par case de glace, plus l’atterrissage. Une figurine déplacée de force ne lance rien.',
    },
    'B4.6': {
      title: 'La brume',
      text: 'La brume bloque la vue, mais pas le mouvement. Une figurine qui s’y trouve ne voit que les cases adjacentes, et n’est vue que depuis celles-ci. C’est un terrain, à la différence des jetons de brouillard qui marquent l’inexploré (V3.2).',
    },
    'B4.7': {
      title: 'Champs de fléchettes',
      text: 'Une figurine lance un dé de pouvoir à chaque pas dans un champ de fléchettes. Sauf sur une augmentation, elle subit 1 blessure, qui ignore l’armure, et reçoit un marqueur hébétement. Un grand monstre est exposé dès qu’une partie de son socle y est.',
      ruling:
        'Toute figurine déclenche un champ caché, ce qui interrompt son déplacement. Celles qui volent n’en souffrent pas.',
      unconfirmed: 'Le jet et son effet.',
    },
    'B4.8': {
      title: 'Boulets et rampes',
      text: 'Un boulet fait 2 cases de large et bloque comme un mur. À chaque tour, il roule tout droit de la portée indiquée par un dé rouge et un dé jaune, et les rampes le font tourner. Il tue les monstres qu’il écrase, broie les héros (V5.5) et déblaie les gravats, mais passe au-dessus des figurines dans une fosse. Un mur, une porte fermée ou un autre boulet le détruit. De même pour une fosse qui le contient tout entier, où il écrase ce qui se trouve dessous.',
      ruling:
        'Il roule dès qu’il est révélé, ou quand le scénario le lance. Un X compte pour 0. Les monstres qui planent lui échappent.',
      unconfirmed: 'La taille du boulet.',
    },
    'B4.9': {
      title: 'Murs écraseurs',
      text: 'Un mur écraseur avance de 1 case au début du tour du Seigneur. Il pousse les figurines en leur infligeant 1 blessure, et tue celles qu’il coince contre un mur ou une porte fermée. Il déblaie les gravats, passe au-dessus des fosses, et disparaît en atteignant un mur ou une porte fermée.',
      ruling:
        'Il se met en marche quand il est détecté, ou quand un héros entre sur sa trajectoire, sur sa dalle. Un héros coincé tombe évanoui. Les figurines dans une fosse et les monstres qui planent lui échappent.',
    },
    'B4.10': {
      title: 'Le sol corrompu',
      text: 'Le Seigneur gagne 2 de menace par point de vie qu’un héros perd sur un sol corrompu, et 1 par fatigue dépensée là. Ce sol ne bloque ni le mouvement ni la vue, et ne fait rien aux monstres.',
      ruling: 'Seule la vie réellement perdue compte. Un héros qui vole ne le nourrit pas.',
      unconfirmed: 'Les deux taux.',
    },
  },
};
