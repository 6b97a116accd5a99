export const defences = {
  fear: {
    name: { en: 'Fear {rank}', fr: 'Peur {rank}' },
    description: {
      en: 'An attack on this figure misses unless {rank, plural, one {# surge is} other {# surges are}} spent on that alone.',
      fr: 'Une attaque contre cette figurine échoue, à moins d’y sacrifier {rank, plural, one {# éclair} other {# éclairs}}.',
    },
  },
  ghost: {
    name: { en: 'Ghost', fr: 'Fantôme' },
    description: {
      en: 'Cannot be attacked in melee from an adjacent space. Reach from further away works.',
      fr: 'Ne peut pas être attaqué en mêlée depuis une case adjacente. Extension le touche de plus loin.',
    },
  },
  ironskin: {
    name: { en: 'Ironskin', fr: 'Peau de fer' },
    description: {
      en: 'Immune to Aura, Bleed, Burn, Pierce, Poison and Sorcery. Takes no damage from Blast, Bolt or Breath.',
      fr: 'Insensible à Aura, Saignement, Brûlure, Transpercer, Poison et Sorcellerie. Explosion, Foudre et Souffle ne lui font aucun dégât.',
    },
  },
  regeneration: {
    name: { en: 'Regeneration {rank}', fr: 'Régénération {rank}' },
    description: {
      en: 'Heals {rank, plural, one {# wound} other {# wounds}} as its turn starts.',
      fr: 'Guérit {rank, plural, one {# blessure} other {# blessures}} au début de son tour.',
    },
  },
  shadowcloak: {
    name: { en: 'Shadowcloak', fr: 'Camouflage' },
    description: {
      en: 'Only an adjacent attacker, or a Blast centred next to it, can harm this figure. It does not block line of sight.',
      fr: 'Seuls un attaquant adjacent ou une Explosion centrée à côté d’elle atteignent cette figurine. Elle ne bloque pas la ligne de vue.',
    },
  },
  stealth: {
    name: { en: 'Stealth', fr: 'Furtivité' },
    description: {
      en: 'Attackers also roll the stealth die, which misses this figure one time in three.',
      fr: 'Les attaquants lancent aussi le dé de furtivité, qui rate cette figurine une fois sur trois.',
    },
  },
  undying: {
    name: { en: 'Undying', fr: 'Immortel' },
    description: {
      en: 'When slain, rolls a power die: on a surge it rises with full life. It rises only once.',
      fr: 'À sa mort, lance un dé de pouvoir : sur un éclair, il se relève avec toute sa vie. Il ne revit qu’une fois.',
    },
  },
  unstoppable: {
    name: { en: 'Unstoppable', fr: 'Implacable' },
    description: {
      en: 'Immune to Daze, Grapple, Knockback, Stun and Web.',
      fr: 'Insensible à Hébétement, Agripper, Coup violent, Étourdissement et Toile.',
    },
  },
};
