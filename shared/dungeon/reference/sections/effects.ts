import type { RuleSection } from '../../../content/rule-book.ts';

export const effects: RuleSection = {
  id: 'effects',
  title: { en: 'Abilities, tokens and potions', fr: 'Compétences, marqueurs et potions' },
  rules: [
    {
      id: 'B5.1',
      title: { en: 'Abilities', fr: 'Les compétences' },
      text: {
        en: 'Each ability is explained on the card that has it. One that works on a hit needs at least 1 damage, counted before armour.',
        fr: 'Chaque compétence est expliquée sur la carte qui la porte. Celles qui agissent sur une touche demandent au moins 1 dégât, compté avant l’armure.',
      },
      ruling: {
        en: 'Command ignores walls when it counts its 3 spaces.',
        fr: 'Le Commandement ignore les murs pour compter ses 3 cases.',
      },
    },
    {
      id: 'B5.2',
      title: { en: 'Lingering tokens', fr: 'Les effets secondaires' },
      text: {
        en: 'Burn, stun and web give one token on a hit, and poison one for each wound suffered. Tokens add up. Burn, stun and web are resolved as the figure’s turn starts, and poison when it is healed. A boss cannot be stunned.',
        fr: 'Brûlure, étourdissement et toile donnent un marqueur par touche, et le poison un par blessure subie. Les marqueurs se cumulent. Brûlure, étourdissement et toile se résolvent au début du tour de la figurine, le poison quand elle est soignée. Un boss ne peut pas être étourdi.',
      },
    },
    {
      id: 'B5.3',
      title: { en: 'Potions', fr: 'Les potions' },
      text: {
        en: 'A hero may drink one equipped potion a turn, for 1 movement point. It ends the effect of any earlier one. Healing restores life, vitality restores all fatigue, and power strengthens the next attack.',
        fr: 'Un héros peut boire une potion équipée par tour, pour 1 point de mouvement. Elle met fin à l’effet de la précédente. La potion de soins rend de la vie, celle de vitalité toute la fatigue, et celle de pouvoir renforce la prochaine attaque.',
      },
    },
  ],
};
