export const companions = {
  title: 'Familiars, other heroes, levers and escorts',
  rules: {
    'B6.1': {
      title: 'Familiars',
      text: 'A familiar moves after its owner’s turn. It may cross and share any figure’s space, blocks neither movement nor sight, and cannot be attacked. Skye flies, with a speed of 5 (V7.11).',
      ruling:
        'It reveals nothing, and does nothing while its owner is unconscious. With no monster in play, it follows its owner by itself.',
      unconfirmed: 'The moment at which a familiar moves.',
    },
    'B6.2': {
      title: 'The heroes that the variant leaves alone',
      text: 'These heroes keep the power of their card, which the list of heroes gives. A power that works once an area is ready as the game starts, and again whenever monsters are revealed. Such uses do not pile up.',
      ruling:
        'One Fist makes his extra attack in his own turn, with his power dice. Pico is handed over for 1 movement point, and goes back to Ronan when his bearer falls. Each of Nanok’s melee dice counts 1, whatever its colour. A trap goes off where Thorn appears. Tahlia pays for ground and obstacles as in any move. Gherinn never pays his last point of life. Brightblaze adds no power dice. Lindel trades a feat, as there are no skills. Nara’s and Tobin’s damage counts before armour. Tatianna does not go to town: she leaves the map, still counts as standing, and comes back on the nearest free space. Kel’s sight also reveals and searches.',
      unconfirmed:
        'The figures and powers of these 31 heroes, which a model read from fan-hosted pictures of the cards, and which were not checked against printed ones. How Pico is handed over. Their names are the English ones.',
    },
    'B7.1': {
      title: 'Levers and escorted figures',
      text: 'These rules are Oubliette’s own. A hero pulls a lever from its space or the next, for 2 movement points, and each lever works once. An escorted figure takes its turn with the heroes, and only moves and works doors. It reveals nothing, gives no threat, and can be attacked and revived like a hero. A captive joins the party when a hero comes next to it.',
    },
  },
};
