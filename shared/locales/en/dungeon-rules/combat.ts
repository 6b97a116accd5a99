export const combat = {
  title: 'Combat',
  rules: {
    'V6.1': {
      title: 'Damage steps',
      text: 'A monster’s damage above a hero’s armour becomes wounds by steps: 1 gives 1 wound, 2 or 3 give 2, 4 to 6 give 3, 7 to 10 give 4, and more give 5. Heroes’ attacks and traps are not converted.',
    },
    'V6.2': {
      title: 'Easier steps',
      text: 'A table setting softens the steps: 1 or 2 give 1 wound, 3 to 5 give 2, 6 to 9 give 3, 10 to 14 give 4, and more give 5.',
    },
    'V6.3': {
      title: 'Preventing wounds',
      text: 'An item that prevents wounds with a die roll acts once damage has been converted.',
      ruling:
        'So do shields, but only against attacks. An item that rolls covers any wounds: those of traps, lava, burns, bleeding, auras and Leech too. It does nothing for a hero who is crushed by a boulder or against a wall.',
    },
    'V6.4': {
      title: 'Blinding Light',
      text: 'It costs 200 coins. In place of its stun for two surges, it stuns by itself whenever the target loses life.',
    },
    'V6.5': {
      title: 'Treasures taken out',
      text: 'These leave the treasure decks, whichever pack holds them. Copper: Pacify, Ring of Quickness, Minor Healing. Silver: Elven Boots, Eyes of Thara, Greater Healing. Gold: Wishing Ring, Wings of Regiroth, Superior Healing. Relics: The Staff of Light, Touch of Death, Lodestone. They are known by their French names too.',
      ruling: 'Oubliette’s own treasures neither heal nor add movement.',
      unconfirmed: 'The English names by which a pack’s copies are also recognised.',
    },
  },
};
