import { tokenNames } from '../dungeon/names.ts';
export const onHit = {
  bleed: {
    name: tokenNames.bleed,
    description: 'A hit gives the target a bleed token, even if armour stops the damage.',
  },
  burn: {
    name: tokenNames.burn,
    description: 'A hit gives the target a burn token, even if armour stops the damage.',
  },
  daze: {
    name: tokenNames.daze,
    description: 'A hit gives the target a daze token, which takes a die from its attacks.',
  },
  dazzle: { name: 'Dazzle', description: 'A target that loses life takes a stun token. Bosses are immune.' },
  knockback: {
    name: 'Knockback',
    description:
      'On a hit, the attacker may throw the target up to 3 spaces, 1 less for each extra space of its base.',
  },
  leech: {
    name: 'Leech',
    description:
      'For each wound dealt, the attacker heals 1 and the target loses 1 fatigue. A hero who runs short takes 1 more wound in all.',
  },
  poison: {
    name: tokenNames.poison,
    description: 'The target takes a poison token for each wound that it suffers.',
  },
  stun: { name: tokenNames.stun, description: 'A hit gives the target a stun token. Bosses are immune.' },
  swallow: {
    name: 'Swallow',
    description:
      'On a hit within 3 spaces, may swallow one hero, who rolls 5 power dice each turn and loses 1 life per enhancement.',
  },
  web: { name: tokenNames.web, description: 'A hit gives the target a web token, which holds it in place.' },
};
