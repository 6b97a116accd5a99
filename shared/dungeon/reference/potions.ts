import type { PotionKind } from '../../content/vocabulary.ts';
import type { Bilingual } from '../../core/text.ts';

export const potionText: Record<PotionKind, Bilingual> = {
  healing: {
    en: 'Restores 3, 4 or 5 life by tier, or revives an unconscious hero.',
    fr: 'Rend 3, 4 ou 5 points de vie selon le niveau, ou ranime un héros évanoui.',
  },
  vitality: { en: 'Restores all fatigue when the turn ends.', fr: 'Rend toute la fatigue à la fin du tour.' },
  power: {
    en: 'The next attack rolls five power dice.',
    fr: 'La prochaine attaque lance cinq dés de pouvoir.',
  },
  invulnerability: {
    en: 'Once, after an enemy’s roll: +10 armour against that attack.',
    fr: 'Une fois, après un jet ennemi : +10 en armure contre cette attaque.',
  },
  invisibility: {
    en: 'Gives Stealth, until a power die shows a surge as a turn starts.',
    fr: 'Donne Furtivité, jusqu’à un éclair sur le dé de pouvoir lancé en début de tour.',
  },
};
