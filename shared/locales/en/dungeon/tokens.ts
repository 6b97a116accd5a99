import { tokenNames } from './names.ts';
export const tokenText = {
  bleed: {
    name: tokenNames.bleed,
    description:
      'As the turn starts, a die is rolled for each token, blue for a hero and white for a monster. The damage shown is lost, ignoring armour, and the tokens go.',
  },
  burn: {
    name: tokenNames.burn,
    description:
      'As the turn starts, a power die is rolled for each token and each surge puts one out. Each token left deals 1 wound, ignoring armour.',
  },
  curse: {
    name: tokenNames.curse,
    description:
      'Each token adds 1 to the hero’s conquest value, so the overlord gains 1 more threat each turn. It stays even if the hero falls.',
  },
  daze: {
    name: tokenNames.daze,
    description:
      'Each token takes a green, yellow or black die from the figure’s attacks. As the turn starts, a power die is rolled for each token and each surge removes one.',
  },
  poison: {
    name: tokenNames.poison,
    description: 'Healing removes these tokens, one for each point, before it restores any life.',
  },
  stun: {
    name: tokenNames.stun,
    description:
      'One token goes each turn. That turn a normal monster does nothing, a master moves or attacks, and a hero moves, attacks or places an order.',
  },
  web: {
    name: tokenNames.web,
    description:
      'As the turn starts, power dice are rolled and each surge removes a token. While one is left, the figure can spend no movement.',
  },
};
