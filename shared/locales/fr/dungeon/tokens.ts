import { tokenNames } from './names.ts';
export const tokenText = {
  bleed: {
    name: tokenNames.bleed,
    description:
      'Au début du tour, on lance un dé par marqueur, bleu pour un héros et blanc pour un monstre. La figurine subit les dégâts indiqués, sans armure, puis les marqueurs partent.',
  },
  burn: {
    name: tokenNames.burn,
    description:
      'Au début du tour, on lance un dé de pouvoir par marqueur et chaque éclair en éteint un. Chaque marqueur restant inflige 1 blessure, sans armure.',
  },
  curse: {
    name: tokenNames.curse,
    description:
      'Chaque marqueur ajoute 1 à la valeur de conquête du héros : le Seigneur gagne 1 pion menace de plus par tour. Il reste même si le héros s’évanouit.',
  },
  daze: {
    name: tokenNames.daze,
    description:
      'Chaque marqueur retire un dé vert, jaune ou noir aux attaques de la figurine. Au début du tour, on lance un dé de pouvoir par marqueur et chaque éclair en retire un.',
  },
  poison: {
    name: tokenNames.poison,
    description: 'Les soins retirent d’abord ces marqueurs, un par point, avant de rendre de la vie.',
  },
  stun: {
    name: tokenNames.stun,
    description:
      'Un marqueur part à chaque tour. Ce tour-là, un monstre normal ne fait rien, un maître se déplace ou attaque, et un héros se déplace, attaque ou pose un ordre.',
  },
  web: {
    name: tokenNames.web,
    description:
      'Au début du tour, on lance des dés de pouvoir et chaque éclair retire un marqueur. Tant qu’il en reste un, la figurine ne peut dépenser aucun point de mouvement.',
  },
};
