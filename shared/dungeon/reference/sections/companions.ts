import type { RuleSection } from '../../../core/rule.ts';

export const companions: RuleSection = {
  id: 'companions',
  title: { en: 'Familiars, levers and escorts', fr: 'Familiers, leviers et protégés' },
  rules: [
    {
      id: 'B6.1',
      title: { en: 'Familiars', fr: 'Les familiers' },
      text: {
        en: 'A familiar moves after its owner’s turn. It may cross and share any figure’s space, blocks neither movement nor sight, and cannot be attacked. Skye flies, with a speed of 5 (V7.11).',
        fr: 'Un familier se déplace après le tour de son maître. Il traverse et partage la case de toute figurine, ne bloque ni le mouvement ni la vue, et ne peut pas être attaqué. Ciel vole, avec une vitesse de 5 (V7.11).',
      },
      unconfirmed: {
        en: 'The moment at which a familiar moves.',
        fr: 'Le moment où un familier se déplace.',
      },
    },
    {
      id: 'B7.1',
      title: { en: 'Levers and escorted figures', fr: 'Leviers et protégés' },
      text: {
        en: 'A scenario may hold levers for the heroes to pull, and figures for them to escort. These rules are Oubliette’s own.',
        fr: 'Un scénario peut contenir des leviers que les héros actionnent, et des protégés qu’ils escortent. Ces règles sont propres à Oubliette.',
      },
    },
  ],
};
