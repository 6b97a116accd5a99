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
      ruling: {
        en: 'It reveals nothing, and does nothing while its owner is unconscious. With no monster in play, it follows its owner by itself.',
        fr: 'Il ne révèle rien, et reste sans effet tant que son maître est évanoui. Sans monstre en jeu, il suit son maître de lui-même.',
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
        en: 'These rules are Oubliette’s own. A hero pulls a lever from its space or the next, for 2 movement points, and each lever works once. An escorted figure takes its turn with the heroes, and only moves and works doors. It reveals nothing, gives no threat, and can be attacked and revived like a hero. A captive joins the party when a hero comes next to it.',
        fr: 'Ces règles sont propres à Oubliette. Un héros actionne un levier depuis sa case ou une case voisine, pour 2 points de mouvement, et chaque levier ne sert qu’une fois. Un protégé joue avec les héros, et ne fait que se déplacer et manœuvrer les portes. Il ne révèle rien, ne rapporte pas de menace, et peut être attaqué et ranimé comme un héros. Un captif rejoint l’équipe quand un héros arrive à côté de lui.',
      },
    },
  ],
};
