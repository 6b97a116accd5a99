export const companions = {
  title: 'Familiars, levers and escorts',
  rules: {
    'B6.1': {
      title: 'Familiars',
      text: 'A familiar moves after its owner’s turn. It may cross and share any figure’s space, blocks neither movement nor sight, and cannot be attacked. Skye flies, with a speed of 5 (V7.11).',
      ruling:
        'It reveals nothing, and does nothing while its owner is unconscious. With no monster in play, it follows its owner by itself.',
      unconfirmed: 'The moment at which a familiar moves.',
    },
    'B7.1': {
      title: 'Levers and escorted figures',
      text: 'These rules are Oubliette’s own. A hero pulls a lever from its space or the next, for 2 movement points, and each lever works once. An escorted figure takes its turn with the heroes, and only moves and works doors. It reveals nothing, gives no threat, and can be attacked and revived like a hero. A captive joins the party when a hero comes next to it.',
    },
  },
};
