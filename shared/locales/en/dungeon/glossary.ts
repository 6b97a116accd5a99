export const deckNames = {
  fighting: 'Fighting feats',
  subterfuge: 'Subterfuge feats',
  wizardry: 'Wizardry feats',
};

export const glossary = {
  abilityList: 'List of abilities',
  tokenList: 'List of tokens',
  potionList: 'List of potions',
};
