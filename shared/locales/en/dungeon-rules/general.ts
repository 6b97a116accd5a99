export const general = {
  title: 'The variant: general rules',
  rules: {
    'V1.1': {
      title: 'What the variant removes',
      text: 'The overlord has no cards, the heroes have no skill cards, and there are no glyphs or conquest tokens. Heroes go to town only between dungeons.',
    },
    'V1.2': {
      title: 'Fatigue for movement',
      text: 'Each turn, a hero may turn only 1 fatigue into movement, or 2 after declaring Run.',
    },
    'V1.3': {
      title: 'Vitality potions',
      text: 'The fatigue comes back when the turn ends, not when the potion is drunk.',
    },
    'V1.4': {
      title: 'Healing potions',
      text: 'A healing potion restores 3 life at copper, 4 at silver and 5 at gold.',
    },
    'V1.5': {
      title: 'Traps are on the map',
      text: 'The scenario decides where every trap is. The overlord adds none.',
    },
    'V1.6': {
      title: 'Feats are dealt once',
      text: 'Feat cards are dealt when the dungeon starts, and no more are drawn.',
    },
    'V1.7': {
      title: 'Fallen heroes',
      text: 'At 0 life a hero falls unconscious and stays on the map. Others see and pass through that space, but nobody may stop on it.',
      ruling:
        'A hero who falls loses orders and all tokens but curses, and suffers nothing further. Keys belong to the party. The overlord wins when every hero is down, or when the heroes retreat.',
    },
    'V1.8': {
      title: 'Gold instead of an item',
      text: 'While a chest is being opened, each hero may give up the item drawn and take its gold value.',
      ruling: 'The gold value is the resale price (V10.3).',
    },
  },
};
