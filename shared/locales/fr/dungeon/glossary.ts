export const deckNames = {
  fighting: 'Exploits de combat',
  subterfuge: 'Exploits de subterfuge',
  wizardry: 'Exploits de magie',
};

export const glossary = {
  abilityList: 'Liste des compétences',
  tokenList: 'Liste des marqueurs',
  potionList: 'Liste des potions',
};
