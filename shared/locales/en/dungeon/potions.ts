export const potionText = {
  healing: 'Restores 3, 4 or 5 life by tier, or revives an unconscious hero.',
  vitality: 'Restores all fatigue when the turn ends.',
  power: 'The next attack rolls five power dice.',
  invulnerability: 'Once, after an enemy’s roll: +10 armour against that attack.',
  invisibility: 'Gives Stealth, until a power die shows a surge as a turn starts.',
};
