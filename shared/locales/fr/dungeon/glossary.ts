export const deckNames = {
  fighting: 'Exploits de combat',
  subterfuge: 'Exploits de subterfuge',
  wizardry: 'Exploits de magie',
};

export const glossary = {
  abilityList: 'Liste des compétences',
  heroList: 'Liste des héros',
  hero: 'Conquête {conquest}, vie {life}, fatigue {fatigue}, armure {armour}, vitesse {speed}. {powers}',
  tokenList: 'Liste des marqueurs',
  potionList: 'Liste des potions',
};
