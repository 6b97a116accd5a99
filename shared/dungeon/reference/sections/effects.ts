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
        en: 'Command, Black Curse and feats count their spaces through walls, unless the table setting says to go round them. The Fear of several targets adds up. Bash needs at least one added die, within the limit of 5 power dice; a blank on any of them is then a miss. Berserk adds dice up to that limit, then upgrades the weakest. Sorcery can still add range against Ironskin. With Morph, the first die picked sets the type of attack.',
        fr: 'Commandement, Malédiction noire et les exploits comptent leurs cases à travers les murs, sauf si le réglage de la table demande de les contourner. La Peur de plusieurs cibles s’additionne. Fracas demande au moins un dé ajouté, dans la limite de 5 dés de pouvoir ; un blanc sur l’un d’eux fait alors échouer l’attaque. Rage ajoute des dés jusqu’à cette limite, puis améliore les plus faibles. Contre Peau de fer, la Sorcellerie sert encore à la portée. Avec Métamorphose, le premier dé choisi fixe le type de l’attaque.',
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
      ruling: {
        en: 'The order is Regeneration, a swallower’s belly, bleed, burn, daze, web, invisibility, then stun. A dazed figure’s owner picks the dice that it loses.',
        fr: 'L’ordre est : Régénération, ventre d’un monstre, saignement, brûlure, hébétement, toile, invisibilité, puis étourdissement. Le propriétaire d’une figurine hébétée choisit les dés qu’elle perd.',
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
        en: 'There are three decks of feats: fighting, subterfuge and wizardry. Each hero draws from each as many cards as the sheet shows, up to 4 in all, hidden from the overlord. Cards are never traded. A hero plays at most one in the heroes’ turn and one in the overlord’s. A feat is offered at the moment when it can be played.',
        fr: 'Il y a trois piles d’exploits : combat, subterfuge et magie. Chaque héros pioche dans chacune autant de cartes que sa fiche l’indique, 4 au plus en tout, à l’abri du regard du Seigneur. Les cartes ne s’échangent pas. Un héros en joue au plus une pendant le tour des héros et une pendant celui du Seigneur. Un exploit est proposé au moment où il peut être joué.',
      },
      ruling: {
        en: 'Bonuses are played after the roll, but Reach and Sweep before it, and one that is unused when the turn ends is lost. Striking back is declared when the attack is, and may use any weapon. A feat that cancels a hit is offered only if the blow would wound. A swallowed hero plays none. If the table keeps feats secret, the game pauses whenever the backs of a hero’s cards could hide one that fits; a hero can switch these offers off on the sheet.',
        fr: 'Les bonus se jouent après le jet, mais Extension et Balayage avant, et celui qui n’a pas servi à la fin du tour est perdu. Une riposte s’annonce en même temps que l’attaque subie, et se porte avec n’importe quelle arme. Un exploit qui annule une touche n’est proposé que si le coup blesserait. Un héros englouti n’en joue aucun. Si la table garde les exploits secrets, le jeu s’arrête chaque fois que le dos des cartes d’un héros pourrait en cacher un qui convient ; un héros peut couper ces propositions sur sa fiche.',
      },
    },
    {
      id: 'B5.5',
      title: { en: 'Attacks on several figures', fr: 'Attaques de zone' },
      text: {
        en: 'Blast, Bolt, Breath, Leap and Sweep make one roll, whose full damage goes to each figure struck. Blast, Bolt and Breath are optional, strike friends too, and are stopped by walls and closed doors. Leap and Sweep strike only enemies. The board shows who will be hit before the attack is made.',
        fr: 'Explosion, Foudre, Souffle, Bond et Balayage ne font qu’un jet, dont tous les dégâts vont à chaque figurine touchée. Explosion, Foudre et Souffle sont facultatifs, frappent aussi les alliés, et s’arrêtent aux murs et aux portes fermées. Bond et Balayage ne frappent que les ennemis. Le plateau montre qui sera touché avant l’attaque.',
      },
      ruling: {
        en: 'A Blast needs range to its centre, and can catch its own attacker. One bought with surges after the roll is centred on the target. Breath and Bolt ignore range, even against a soaring monster. A Leap starts from where the figure stands, must cross an enemy, and ignores Aura. In an attack on several figures, the stealth die spares only those with Stealth.',
        fr: 'Une Explosion doit porter jusqu’à son centre, et peut toucher son auteur. Achetée avec des éclairs après le jet, elle est centrée sur la cible. Souffle et Foudre ignorent la portée, même contre un monstre qui plane. Un Bond part de la case où se tient la figurine, doit survoler un ennemi, et ignore Aura. Dans une attaque de zone, le dé de furtivité n’épargne que les figurines furtives.',
      },
    },
  ],
};
