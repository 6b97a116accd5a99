import type { RuleSection } from '../../../core/rule.ts';

export const effects: RuleSection = {
  id: 'effects',
  title: { en: 'Abilities, tokens and potions', fr: 'Compétences, marqueurs et potions' },
  rules: [
    {
      id: 'B5.1',
      title: { en: 'Abilities', fr: 'Les compétences' },
      text: {
        en: 'Each ability is explained on the card that has it, and in the list of abilities. One that works on a hit needs at least 1 damage, counted before armour. Ranks of the same ability add up.',
        fr: 'Chaque compétence est expliquée sur la carte qui la porte, et dans la liste des compétences. Celles qui agissent sur une touche demandent au moins 1 dégât, compté avant l’armure. Les rangs d’une même compétence s’additionnent.',
      },
      ruling: {
        en: 'Command and Black Curse count their 3 spaces through walls, unless the table setting says to go round them.',
        fr: 'Commandement et Malédiction noire comptent leurs 3 cases à travers les murs, sauf si le réglage de la table demande de les contourner.',
      },
      unconfirmed: {
        en: 'All of Black Curse, Quick Shot, Regeneration, Tread Ice and Unstoppable, and the price in surges of Bash’s bonus.',
        fr: 'Tout Malédiction noire, Tir rapide, Régénération, Pied sûr et Implacable, et le prix en éclairs du bonus de Fracas.',
      },
    },
    {
      id: 'B5.2',
      title: { en: 'Lingering tokens', fr: 'Les effets secondaires' },
      text: {
        en: 'Bleed, burn, daze, stun and web give one token on a hit, and poison one for each wound suffered. Tokens add up. They are resolved as the figure’s turn starts, except poison, which waits for healing, and curses, which stay (V6.10). A boss cannot be stunned.',
        fr: 'Saignement, brûlure, hébétement, étourdissement et toile donnent un marqueur par touche, et le poison un par blessure subie. Les marqueurs se cumulent. Ils se résolvent au début du tour de la figurine, sauf le poison, qui attend des soins, et les malédictions, qui restent (V6.10). Un boss ne peut pas être étourdi.',
      },
      unconfirmed: {
        en: 'The order in which different tokens are resolved.',
        fr: 'L’ordre dans lequel les différents marqueurs se résolvent.',
      },
    },
    {
      id: 'B5.3',
      title: { en: 'Potions', fr: 'Les potions' },
      text: {
        en: 'A hero may drink one equipped potion a turn, for 1 movement point. It ends the effect of any earlier one. Healing restores life, vitality restores all fatigue, and power strengthens the next attack. Invulnerability is kept until the hero spends it against one attack. Invisibility gives Stealth while it lasts.',
        fr: 'Un héros peut boire une potion équipée par tour, pour 1 point de mouvement. Elle met fin à l’effet de la précédente. La potion de soins rend de la vie, celle de vitalité toute la fatigue, et celle de pouvoir renforce la prochaine attaque. L’invulnérabilité se garde jusqu’à ce que le héros la dépense contre une attaque. L’invisibilité donne Furtivité tant qu’elle dure.',
      },
      unconfirmed: {
        en: 'How invulnerability is spent, and how invisibility ends.',
        fr: 'La façon dont l’invulnérabilité se dépense et dont l’invisibilité prend fin.',
      },
    },
    {
      id: 'B5.4',
      title: { en: 'Feats', fr: 'Les exploits' },
      text: {
        en: 'There are three decks of feats: fighting, subterfuge and wizardry. Each hero draws from each as many cards as the sheet shows, hidden from the overlord. Cards are never traded. A hero plays at most one a turn, and the overlord’s turn counts separately. A feat is offered at the moment when it can be played.',
        fr: 'Il y a trois piles d’exploits : combat, subterfuge et magie. Chaque héros pioche dans chacune autant de cartes que sa fiche l’indique, à l’abri du regard du Seigneur. Les cartes ne s’échangent pas. Un héros en joue au plus une par tour, et le tour du Seigneur compte à part. Un exploit est proposé au moment où il peut être joué.',
      },
      ruling: {
        en: 'On one screen, hands are open unless the table keeps feats secret. The game then pauses at each such moment, whether or not the hero holds the card.',
        fr: 'Sur un seul écran, les mains sont visibles, sauf si la table garde les exploits secrets. Le jeu s’arrête alors à chaque occasion, que le héros ait la carte ou non.',
      },
    },
    {
      id: 'B5.5',
      title: { en: 'Attacks on several figures', fr: 'Attaques de zone' },
      text: {
        en: 'Blast, Bolt, Breath, Leap and Sweep make one roll, whose full damage goes to each figure struck. Blast, Bolt and Breath are optional, strike friends too, and are stopped by walls and closed doors. Leap and Sweep strike only enemies. The board shows who will be hit before the attack is made.',
        fr: 'Explosion, Foudre, Souffle, Bond et Balayage ne font qu’un jet, dont tous les dégâts vont à chaque figurine touchée. Explosion, Foudre et Souffle sont facultatifs, frappent aussi les alliés, et s’arrêtent aux murs et aux portes fermées. Bond et Balayage ne frappent que les ennemis. Le plateau montre qui sera touché avant l’attaque.',
      },
    },
  ],
};
