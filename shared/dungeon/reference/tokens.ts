import type { TokenKind } from '../../content/vocabulary.ts';
import type { Bilingual } from '../../core/text.ts';

export const tokenText: Record<TokenKind, { name: Bilingual; description: Bilingual; icon: string }> = {
  bleed: {
    name: { en: 'Bleed', fr: 'Saignement' },
    description: {
      en: 'As the turn starts, a die is rolled for each token, blue for a hero and white for a monster. The damage shown is lost, ignoring armour, and the tokens go.',
      fr: 'Au début du tour, on lance un dé par marqueur, bleu pour un héros et blanc pour un monstre. La figurine subit les dégâts indiqués, sans armure, puis les marqueurs partent.',
    },
    icon: 'bleeding-wound',
  },
  burn: {
    name: { en: 'Burn', fr: 'Brûlure' },
    description: {
      en: 'As the turn starts, a power die is rolled for each token and each surge puts one out. Each token left deals 1 wound, ignoring armour.',
      fr: 'Au début du tour, on lance un dé de pouvoir par marqueur et chaque éclair en éteint un. Chaque marqueur restant inflige 1 blessure, sans armure.',
    },
    icon: 'small-fire',
  },
  curse: {
    name: { en: 'Curse', fr: 'Malédiction' },
    description: {
      en: 'Each token adds 1 to the hero’s conquest value, so the overlord gains 1 more threat each turn. It stays even if the hero falls.',
      fr: 'Chaque marqueur ajoute 1 à la valeur de conquête du héros : le Seigneur gagne 1 pion menace de plus par tour. Il reste même si le héros s’évanouit.',
    },
    icon: 'cursed-star',
  },
  daze: {
    name: { en: 'Daze', fr: 'Hébétement' },
    description: {
      en: 'Each token takes a green, yellow or black die from the figure’s attacks. As the turn starts, a power die is rolled for each token and each surge removes one.',
      fr: 'Chaque marqueur retire un dé vert, jaune ou noir aux attaques de la figurine. Au début du tour, on lance un dé de pouvoir par marqueur et chaque éclair en retire un.',
    },
    icon: 'star-swirl',
  },
  poison: {
    name: { en: 'Poison', fr: 'Poison' },
    description: {
      en: 'Healing removes these tokens, one for each point, before it restores any life.',
      fr: 'Les soins retirent d’abord ces marqueurs, un par point, avant de rendre de la vie.',
    },
    icon: 'poison-bottle',
  },
  stun: {
    name: { en: 'Stun', fr: 'Étourdissement' },
    description: {
      en: 'One token goes each turn. That turn a normal monster does nothing, a master moves or attacks, and a hero moves, attacks or places an order.',
      fr: 'Un marqueur part à chaque tour. Ce tour-là, un monstre normal ne fait rien, un maître se déplace ou attaque, et un héros se déplace, attaque ou pose un ordre.',
    },
    icon: 'knocked-out-stars',
  },
  web: {
    name: { en: 'Web', fr: 'Toile' },
    description: {
      en: 'As the turn starts, power dice are rolled and each surge removes a token. While one is left, the figure can spend no movement.',
      fr: 'Au début du tour, on lance des dés de pouvoir et chaque éclair retire un marqueur. Tant qu’il en reste un, la figurine ne peut dépenser aucun point de mouvement.',
    },
    icon: 'spider-web',
  },
};
