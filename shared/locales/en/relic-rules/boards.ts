export const mainBoard = {
  title: 'The main board',
  rules: {
    'R3.1': {
      title: 'The three tiers',
      text: 'The Outer ring has 24 spaces and the Middle ring 16, each with 4 corners. The Inner path has 8, and leads to the centre.',
      unconfirmed: 'The numbers of spaces.',
    },
    'R3.2': {
      title: 'Spaces',
      text: 'A space carries threat icons, a text box or a movement box. A movement box applies on entering it, or on starting a move there. Each Threat deck favours enemies of its colour.',
      ruling: 'Outer spaces have 1 or 2 icons, and Middle spaces 2 or 3.',
    },
    'R3.3': {
      title: 'Shops and healing',
      text: 'The Outer corners include a Power shop (the Oracle), a Wargear shop (the Armoury) and the Sanctuary.',
      ruling:
        'A Power card costs 2 influence. The Armoury shows 3 cards at their printed price. A point of Life costs 1 influence, up to 12 Life.',
    },
    'R3.4': {
      title: 'Crossing to the Middle',
      text: 'The text box of each Outer corner leads to the Middle tier. Crossing ends Engagement, and the new space is not resolved.',
      ruling:
        'After the corner’s own service, pay 3 influence or pass a test of 8 in any attribute, and arrive on the nearest Middle corner.',
    },
    'R3.5': {
      title: 'The Middle tier',
      text: 'It has a Power shop, two spaces that remove Corruption, a portal, a box that leads back to the Outer ring in either direction, and the Guardian, who lets only the holder of a relic inwards.',
      ruling:
        'Both boxes are optional and take 1 movement point; nemeses may use the one that leads out. A Willpower test of 8 removes 1 Corruption card a visit. The portal leads to any Outer or Middle space, which is not resolved.',
    },
    'R3.6': {
      title: 'The Inner tier',
      text: 'It has no Threat cards and no way back. Its first space halts you, then advances you 1, and 1 more for each condition met. Only the box where you land applies.',
      ruling:
        'The conditions are paying 8 influence, being level 8, and holding 2 relics. The later boxes are tests of 10 to 14 that cost Life or Corruption.',
    },
    'R3.7': {
      title: 'The centre',
      text: 'You stop there, and face the scenario’s confrontation on arrival and in each later Engagement. A scenario fought as an enemy is never a trophy. The introductory one is won by arriving.',
    },
  },
};

export const solBoard = {
  title: 'The Sol board',
  rules: {
    'R4.1': { title: 'Gateways', text: 'Gateways join Luna to the Armoury, and Titan to the Oracle.' },
    'R4.2': {
      title: 'The ring',
      text: 'Sol is a ring of 12 spaces: Luna, Titan, 5 on Mars and 5 on Terra. It has orange icons, and boxes that grant affiliations.',
      ruling: 'The order is Luna, Terra, Titan, Mars.',
    },
    'R4.3': {
      title: 'The Palace Gates',
      text: 'With 3 affiliations or more, you may spend the rest of your move there to enter the Palace. Its 5 spaces follow the Inner tier’s rules.',
    },
    'R4.4': {
      title: 'The Entry',
      text: 'Test your best attribute against 8. If you fail, lose 1 of it and go back to the Gates.',
      ruling: 'If you pass, your next move picks the Purge or the Archives.',
    },
    'R4.5': {
      title: 'The Purge and the Sanctum',
      text: 'At the Purge, lose 1 Life per Corruption card, then test your worst attribute against 7. Pass to gain 1 in it and shed all your Corruption; fail and go back to the Entry. At the Sanctum, take a Champion of one of your affiliations, then go to any Outer or Middle space, or deep into the Inner tier if you have all 9.',
      ruling:
        'Sent back to the Entry, you take its test again next turn. If no Champion matches, you take none. Deep means the last space before the centre.',
    },
    'R4.6': {
      title: 'The Archives and the Senate',
      text: 'At the Archives, test your influence against 5. If you fail, lose an affiliation and go back to the Entry. At the Senate, a die plus your affiliations sets your reward; then go to any Outer or Middle space.',
      ruling: 'Up to 6 gives 3 influence, 7 to 9 a level, and 10 or more a level and a relic.',
    },
    'R4.7': {
      title: 'Affiliations',
      text: 'You hold at most 1 token of each of the 9 affiliations. One may be cashed as 2 influence when you spend, never against a loss.',
      ruling: 'At each payment you choose whether to cash one, and you keep any change.',
    },
    'R4.8': {
      title: 'Champions',
      text: 'Champions are unique and permanent. No effect takes one away, or the token that it matches.',
      ruling: 'That token cannot be cashed.',
    },
  },
};
