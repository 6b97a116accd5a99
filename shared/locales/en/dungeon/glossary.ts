export const deckNames = {
  fighting: 'Fighting feats',
  subterfuge: 'Subterfuge feats',
  wizardry: 'Wizardry feats',
};

export const glossary = {
  abilityList: 'List of abilities',
  heroList: 'List of heroes',
  hero: 'Conquest {conquest}, life {life}, fatigue {fatigue}, armour {armour}, speed {speed}. {powers}',
  tokenList: 'List of tokens',
  potionList: 'List of potions',
};
