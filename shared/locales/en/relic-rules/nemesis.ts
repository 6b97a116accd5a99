export const nemesisTurn = {
  title: 'A nemesis’s turn',
  rules: {
    'R10.1': {
      title: 'What a nemesis is',
      text: 'A nemesis is neither a character nor an enemy. It has one attribute, and ignores text boxes.',
    },
    'R10.2': {
      title: 'Infamy',
      text: 'Infamy runs from 0 to 25. It comes from the nemesis’s own sheet, and from cards.',
    },
    'R10.3': {
      title: 'Moving',
      text: 'It moves as in R6.1, and never enters the Inner tier or the Palace. Gateways cost it no influence, but still end its move and skip Exploration and Engagement.',
    },
    'R10.4': {
      title: 'Crossing',
      text: 'Stopping on an Outer corner, it may give up 1 infamy, trophy, Might card or arsenal card to reach the nearest Middle corner. It then skips Exploration and Engagement.',
    },
    'R10.5': {
      title: 'Exploration',
      text: 'It may attack a character on its space. Otherwise, where there are threat icons or Imperium cards, it draws Imperium cards up to the number of icons. Where there are Imperium tokens and no such cards, it draws 1 for each token, then removes 1 token. With none of these, it draws a Nemesis card.',
      ruling: 'Tokens come before icons. Drawing stops if the deck and its discards are empty.',
    },
    'R10.6': {
      title: 'Imperium cards',
      text: 'It resolves the events, which are then discarded; fights all the agents as one; and takes all the arsenal.',
    },
    'R10.7': {
      title: 'Nemesis cards',
      text: 'An enemy does what it says for its nemesis once, then lies on the space like any other. A Crisis is resolved and discarded, Might joins a hidden hand, and Arsenal enters play. All go back to their own deck’s discards.',
    },
    'R10.8': {
      title: 'Its battles',
      text: 'They use the nemesis’s attribute. It declares its bonuses and rolls; then the character does the same, or a die is rolled for the agents. It gets +1 for each enemy on its space, or by the aid for each Threat card (R11.1).',
    },
    'R10.9': {
      title: 'Their outcome',
      text: 'Beaten agents become trophies and pay their rewards. Losing to them costs 1 Life and their penalties, and skips to Experience. Against a character, the loser loses 1 Life, and a winning character earns the bounty. A tie just ends the battle.',
      ruling: 'After a tie the agents stay, and no arsenal is taken. By the aid, it is taken (R11.1).',
    },
    'R10.10': {
      title: 'Attacking a nemesis',
      text: 'A character who ends a move on a nemesis may attack it, as in R10.8. A nemesis may likewise attack a character (R10.5), and an apostate may be duelled (R9.2).',
      ruling: 'The attack replaces Exploration and Engagement.',
    },
    'R10.11': {
      title: 'A vanquished nemesis',
      text: 'At 0 Life it discards its Might and trophies, resets its Life and returns to its starting space. It loses half its infamy, rounded up: 7 becomes 3, or 4 by the aid (R11.1). Its arsenal stays.',
    },
    'R10.12': {
      title: 'Experience',
      text: 'It spends trophies as in R6.7, and each level pays two rewards. Past level 9, it gains 1 infamy instead. It may discard arsenal or Might, and has no hand limit.',
    },
  },
};
