export const battles = {
  title: 'Battles and defeat',
  rules: {
    'R7.1': {
      title: 'Enemies',
      text: 'The enemy’s attribute is the one used. Enemies that share it fight as one, with their values summed and a single roll. You order the groups.',
    },
    'R7.2': {
      title: 'A battle',
      text: 'Declare your bonuses. A die is rolled for the enemy. Then roll yours, with any extra dice, and reroll if you can. A score is the dice, plus the attribute, plus modifiers.',
      ruling: 'The program rolls for your left neighbour. The odds shown leave out rerolls.',
    },
    'R7.3': {
      title: 'The outcome',
      text: 'With the higher score, take the enemies as trophies. With the lower, lose 1 Life and suffer their penalties. On a tie, nothing happens. After a loss or a tie the enemies stay, and Engagement ends. By the aid, a tie does not end it (R11.1).',
    },
    'R7.4': {
      title: 'Help from agents',
      text: 'A character gets +1 for each Imperium agent on its space.',
      ruling: 'This holds in every battle.',
    },
    'R8.1': {
      title: 'Vanquished',
      text: 'At 0 Life, lose all your Power cards, trophies and influence, and keep the rest. Your Life returns to its starting value, and you to your starting space. Your turn, if it is running, ends.',
      ruling: 'A table option sends you to the Sanctuary instead.',
    },
    'R8.2': {
      title: 'Corrupted',
      text: 'With 6 Corruption cards, lose them and your Power cards, trophies and influence. Your character leaves the game. An unused one is set up at random, and inherits all your other cards and tokens.',
      ruling: 'It gets the influence and Power cards of R2.3.',
    },
    'R8.3': {
      title: 'Eliminated',
      text: 'You are eliminated if no sheet is left, if you decline one, or if the scenario says so. Discard everything: you have lost.',
      ruling:
        'If no character remains, the nemesis with most infamy wins, the earlier seat on a tie. With no nemesis, everyone loses.',
    },
  },
};

export const duels = {
  title: 'Skill duels',
  rules: {
    'R9.1': {
      title: 'Apostates',
      text: 'Holding an Apostate asset makes you an apostate. Otherwise you are a devotee.',
    },
    'R9.2': {
      title: 'The challenge',
      text: 'Any character who ends a move with an apostate, outside the Inner tier, may duel it instead of Exploration and Engagement.',
    },
    'R9.3': {
      title: 'The duel',
      text: 'The challenger picks an attribute and tests it against 2; a failure skips to Experience. Otherwise the defender tests it against the challenger’s total, and wins by passing or loses by failing.',
    },
    'R9.4': {
      title: 'The stakes',
      text: 'Strength: the loser loses 2 Life. Cunning: the winner may steal an asset other than a relic, with its charges. Willpower: the winner sees the loser’s Power cards, and takes 1 of them or 3 influence.',
    },
    'R9.5': {
      title: 'Apostate assets',
      text: 'The winner may also steal one Apostate asset that is not a relic.',
    },
  },
};
