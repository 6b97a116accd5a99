export const onHit = {
  bleed: {
    name: { en: 'Bleed', fr: 'Saignement' },
    description: {
      en: 'A hit gives the target a bleed token, even if armour stops the damage.',
      fr: 'Une attaque qui touche donne un marqueur saignement, même si l’armure arrête les dégâts.',
    },
  },
  burn: {
    name: { en: 'Burn', fr: 'Brûlure' },
    description: {
      en: 'A hit gives the target a burn token, even if armour stops the damage.',
      fr: 'Une attaque qui touche donne un marqueur brûlure, même si l’armure arrête les dégâts.',
    },
  },
  daze: {
    name: { en: 'Daze', fr: 'Hébétement' },
    description: {
      en: 'A hit gives the target a daze token, which takes a die from its attacks.',
      fr: 'Une attaque qui touche donne un marqueur hébétement, qui retire un dé aux attaques de la cible.',
    },
  },
  dazzle: {
    name: { en: 'Dazzle', fr: 'Éblouissement' },
    description: {
      en: 'A target that loses life takes a stun token. Bosses are immune.',
      fr: 'Une cible qui perd de la vie reçoit un marqueur étourdissement. Les boss sont immunisés.',
    },
  },
  knockback: {
    name: { en: 'Knockback', fr: 'Coup violent' },
    description: {
      en: 'On a hit, the attacker may throw the target up to 3 spaces, 1 less for each extra space of its base.',
      fr: 'Si l’attaque touche, la cible peut être projetée jusqu’à 3 cases, moins 1 par case supplémentaire de son socle.',
    },
  },
  leech: {
    name: { en: 'Leech', fr: 'Sangsue' },
    description: {
      en: 'For each wound dealt, the attacker heals 1 and the target loses 1 fatigue. A hero who runs short takes 1 more wound in all.',
      fr: 'Par blessure infligée, l’attaquant regagne 1 point de vie et la cible perd 1 point de fatigue. Un héros qui en manque subit 1 blessure de plus en tout.',
    },
  },
  poison: {
    name: { en: 'Poison', fr: 'Poison' },
    description: {
      en: 'The target takes a poison token for each wound that it suffers.',
      fr: 'La cible reçoit un marqueur poison par blessure subie.',
    },
  },
  stun: {
    name: { en: 'Stun', fr: 'Étourdissement' },
    description: {
      en: 'A hit gives the target a stun token. Bosses are immune.',
      fr: 'Une attaque qui touche donne un marqueur étourdissement. Les boss sont immunisés.',
    },
  },
  swallow: {
    name: { en: 'Swallow', fr: 'Engloutir' },
    description: {
      en: 'On a hit within 3 spaces, may swallow one hero, who rolls 5 power dice each turn and loses 1 life per enhancement.',
      fr: 'S’il touche à 3 cases ou moins, peut engloutir un héros, qui lance 5 dés de pouvoir par tour et perd 1 point de vie par augmentation.',
    },
  },
  web: {
    name: { en: 'Web', fr: 'Toile' },
    description: {
      en: 'A hit gives the target a web token, which holds it in place.',
      fr: 'Une attaque qui touche donne un marqueur toile, qui immobilise la cible.',
    },
  },
};
