export const general = {
  title: 'The game',
  rules: {
    'R1.1': {
      title: 'Winning',
      text: 'A character wins by completing the scenario. A nemesis wins by reaching 25 infamy.',
    },
    'R1.2': {
      title: 'Seats',
      text: 'The game takes 2 to 4 seats, or up to 6 with the Nemesis expansion. Playing with nemeses is optional, and needs at least 3.',
    },
    'R1.3': {
      title: 'Rounds and phases',
      text: 'Each round, all the characters play, then all the nemeses, clockwise from the oldest player. A turn has four phases: Movement, Exploration, Engagement and Experience.',
      ruling: 'The first seat is the oldest player’s.',
    },
    'R1.4': {
      title: 'Conflicts',
      text: 'A card’s text overrides the rules, and a prohibition overrides a permission. The active player orders effects that happen together.',
      ruling: 'Plain gains are taken without asking for their order.',
    },
    'R1.5': {
      title: 'Empty decks',
      text: 'An empty deck is rebuilt from its discards, if it has any. Tokens never run out.',
    },
    'R1.6': {
      title: 'Tracks',
      text: 'Strength (red), Willpower (blue) and Cunning (yellow) stay between their starting value and 12. Life and level run from 0 to 12.',
    },
    'R1.7': {
      title: 'The base decks',
      text: 'There are 68 Threat cards in each of red, blue and yellow, 36 Power, 30 Corruption, 24 Mission, 24 Wargear and 18 Relic cards, 10 characters and 5 scenarios.',
      ruling: 'Every card, sheet, space and scenario was written for Oubliette.',
    },
    'R1.8': {
      title: 'The expansions’ decks',
      text: 'Nemesis adds 50 Imperium cards, four Nemesis decks of 15, 24 Wargear, 9 Threat and 7 Relic cards. Halls of Terra adds 9 Champions and an orange Threat deck.',
      ruling: 'The orange deck has 40 cards.',
    },
    'R1.9': {
      title: 'Sheets',
      text: 'A character’s sheet gives three attributes, Life, a power limit and an asset limit: Captain Orsolya has 4, 1 and 4, 5 Life, and limits of 2 and 6. A nemesis’s gives one attribute, Life and a bounty: the Rust King has 4, 4 Life, and is worth 1 Power card.',
    },
  },
};

export const setUp = {
  title: 'Set-up',
  rules: {
    'R2.1': {
      title: 'The table',
      text: 'Each deck is shuffled, and a scenario is revealed at random. For a first game, take the introductory one.',
    },
    'R2.2': {
      title: 'Roles and sheets',
      text: 'There is 1 nemesis at 3 or 4 seats, and there are 2 at 5 or 6. Each seat is dealt 2 sheets of its role and keeps 1. The other leaves the game.',
      ruling: 'A sixth character is dealt from the sheets that were declined.',
    },
    'R2.3': {
      title: 'A character’s start',
      text: 'A character starts at level 0 with its sheet’s values, items, space and affiliation, 3 influence, hidden Power cards up to its limit, and 1 mission face up.',
    },
    'R2.4': {
      title: 'A nemesis’s start',
      text: 'A nemesis takes red or black and its own deck. It starts at level 0 with its sheet’s values and no infamy.',
    },
    'R2.5': {
      title: 'Imperium tokens',
      text: 'With nemeses, each space of Mars and Terra that has a text box gets 1 Imperium token. Luna and Titan get 2 each.',
    },
  },
};
