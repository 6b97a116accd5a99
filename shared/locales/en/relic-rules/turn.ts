export const diceAndCards = {
  title: 'Dice and cards',
  rules: {
    'R5.1': {
      title: 'Tests',
      text: 'Roll a die and add your attribute and modifiers. Meeting the target passes. A test fails regardless if every die shows 1; a battle does not. The aid has no such failure (R11.1).',
      ruling:
        'Given any attribute, you test the one with the highest total. Among equals, best and worst mean the first on the sheet.',
    },
    'R5.2': { title: 'Exploding dice', text: 'In tests and battles, each 6 adds another die, without end.' },
    'R5.3': {
      title: 'Bonuses',
      text: 'Bonuses are declared before rolling. Skill bonuses serve only in tests of an attribute, and battle bonuses only in battles.',
      ruling: 'Bonuses that cost nothing are declared for you.',
    },
    'R5.4': {
      title: 'Power and Might cards',
      text: 'Play one for its text, or in place of a die for movement, a battle, a test or an explosion; then discard it. It replaces the die before the roll, one card to a roll. A 6 explodes, except for movement.',
      ruling:
        'A card that carries you elsewhere takes the place of your move, and the new space is not resolved. None leads out of the Inner tier or the Palace.',
    },
    'R5.5': {
      title: 'Missions',
      text: 'You have one active mission, which can be completed at any time, even out of turn. If you draw another, keep one of the two. Completing it pays its reward and banks the card. A mission granted as already complete pays nothing.',
    },
    'R5.6': {
      title: 'Corruption',
      text: 'On drawing a Corruption card, count yours, this one included. If its activation number is no higher, resolve it and keep it face up. Otherwise keep it face down; it is not checked again.',
      ruling: 'To shed one, you pick among those face up, if there are any.',
      unconfirmed: 'That a face-down card is never checked again.',
    },
    'R5.7': {
      title: 'Assets',
      text: 'Wargear and relics are assets, and share the asset limit. A battle uses at most 1 weapon and 1 armour.',
      ruling:
        'Your best of each is used, unless you declare a charged one. An effect that discards an asset never takes a relic.',
    },
    'R5.8': {
      title: 'Charges',
      text: 'A charged card enters play with its printed charges, spends at most 1 a turn, and is discarded when empty.',
    },
  },
};

export const characterTurn = {
  title: 'A character’s turn',
  rules: {
    'R6.1': {
      title: 'Moving',
      text: 'On the Outer, Middle and Sol rings, roll a die and move exactly that far, in either direction, without turning back. You must leave your space.',
    },
    'R6.2': {
      title: 'Following arrows',
      text: 'In the Inner tier and the Palace, move 1 space along the arrows. Nothing changes that.',
    },
    'R6.3': {
      title: 'Taking a gateway',
      text: 'A gateway costs 2 influence and the rest of your move, of which there must be some. Skip Exploration and Engagement.',
    },
    'R6.4': {
      title: 'Exploration',
      text: 'For each colour, draw Threat cards face up until your space has as many as it has icons, counting the icons on the cards.',
      ruling: 'Stop if that deck and its discards are empty.',
    },
    'R6.5': {
      title: 'Engagement',
      text: 'With no Threat card on your space, resolve its text box. Otherwise resolve the events, which are then discarded; fight the enemies; meet each encounter once; and take all the assets. You pick the order within a type.',
    },
    'R6.6': {
      title: 'Evading',
      text: 'You must fight every enemy, unless an ability lets you evade it.',
      ruling:
        'Evaded enemies stay, and keep you from the encounters and assets. Enemies that fight as one are evaded as one.',
    },
    'R6.7': {
      title: 'Experience',
      text: 'In order: you may spend trophies, for 1 level per full 6 points, losing the remainder; you may spend 3 completed missions to reveal 2 relics, keep 1 and shuffle the other back; you may draw a mission if you have none; then discard down to your power and asset limits. A trophy is worth its enemy’s attribute.',
      ruling: 'The trophies that waste the fewest points are spent.',
    },
    'R6.8': {
      title: 'Levels',
      text: 'Each level pays the two rewards on your sheet’s track. Past its end, you gain a completed mission instead. Your power limit rises along the track.',
      ruling:
        'Each level gives 1 in an attribute and, in turn, 1 Life, 2 influence, 1 Power card and the sheet’s special. The power limit rises by 1 at levels 4 and 8.',
    },
    'R6.9': {
      title: 'Missing a turn',
      text: 'Your turn, if it is running, ends at once, and you skip the whole of the next.',
    },
  },
};
