import { tokenNames } from '../dungeon/names.ts';
export const onHit = {
  bleed: {
    name: tokenNames.bleed,
    description: 'Une attaque qui touche donne un marqueur saignement, même si l’armure arrête les dégâts.',
  },
  burn: {
    name: tokenNames.burn,
    description: 'Une attaque qui touche donne un marqueur brûlure, même si l’armure arrête les dégâts.',
  },
  daze: {
    name: tokenNames.daze,
    description:
      'Une attaque qui touche donne un marqueur hébétement, qui retire un dé aux attaques de la cible.',
  },
  dazzle: {
    name: 'Éblouissement',
    description: 'Une cible qui perd de la vie reçoit un marqueur étourdissement. Les boss sont immunisés.',
  },
  knockback: {
    name: 'Coup violent',
    description:
      'Si l’attaque touche, la cible peut être projetée jusqu’à 3 cases, moins 1 par case supplémentaire de son socle.',
  },
  leech: {
    name: 'Sangsue',
    description:
      'Par blessure infligée, l’attaquant regagne 1 point de vie et la cible perd 1 point de fatigue. Un héros qui en manque subit 1 blessure de plus en tout.',
  },
  poison: { name: tokenNames.poison, description: 'La cible reçoit un marqueur poison par blessure subie.' },
  stun: {
    name: tokenNames.stun,
    description: 'Une attaque qui touche donne un marqueur étourdissement. Les boss sont immunisés.',
  },
  swallow: {
    name: 'Engloutir',
    description:
      'S’il touche à 3 cases ou moins, peut engloutir un héros, qui lance 5 dés de pouvoir par tour et perd 1 point de vie par augmentation.',
  },
  web: {
    name: tokenNames.web,
    description: 'Une attaque qui touche donne un marqueur toile, qui immobilise la cible.',
  },
};
