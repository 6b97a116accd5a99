export const potionText = {
  healing: 'Rend 3, 4 ou 5 points de vie selon le niveau, ou ranime un héros évanoui.',
  vitality: 'Rend toute la fatigue à la fin du tour.',
  power: 'La prochaine attaque lance cinq dés de pouvoir.',
  invulnerability: 'Une fois, après un jet ennemi : +10 en armure contre cette attaque.',
  invisibility: 'Donne Furtivité, jusqu’à un éclair sur le dé de pouvoir lancé en début de tour.',
};
