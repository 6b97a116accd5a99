export const effects = {
  title: 'Abilities, tokens and potions',
  rules: {
    'B5.1': {
      title: 'Abilities',
      text: 'Each ability is explained on the card that has it, and in the list of abilities. One that works on a hit needs at least 1 damage, counted before armour. Ranks of the same ability add up.',
      ruling:
        'Command, Black Curse and feats count their spaces through walls, unless the table setting says to go round them. The Fear of several targets adds up. Bash needs at least one added die, within the limit of 5 power dice; a blank on any of them is then a miss. Berserk adds dice up to that limit, then upgrades the weakest. Sorcery can still add range against Ironskin. With Morph, the first die picked sets the type of attack.',
      unconfirmed:
        'All of Black Curse, Quick Shot, Regeneration, Tread Ice and Unstoppable, and the price in surges of Bash’s bonus.',
    },
    'B5.2': {
      title: 'Lingering tokens',
      text: 'Bleed, burn, daze, stun and web give one token on a hit, and poison one for each wound suffered. Tokens add up. They are resolved as the figure’s turn starts, except poison, which waits for healing, and curses, which stay (V6.10). A boss cannot be stunned.',
      ruling:
        'The order is Regeneration, a swallower’s belly, bleed, burn, daze, web, invisibility, then stun. A dazed figure’s owner picks the dice that it loses.',
      unconfirmed: 'The order in which different tokens are resolved.',
    },
    'B5.3': {
      title: 'Potions',
      text: 'A hero may drink one equipped potion a turn, for 1 movement point. It ends the effect of any earlier one. Healing restores life, vitality restores all fatigue, and power strengthens the next attack. Invulnerability is kept until the hero spends it against one attack. Invisibility gives Stealth while it lasts.',
      unconfirmed: 'How invulnerability is spent, and how invisibility ends.',
    },
    'B5.4': {
      title: 'Feats',
      text: 'There are three decks of feats: fighting, subterfuge and wizardry. Each hero draws from each as many cards as the sheet shows, up to 4 in all, hidden from the overlord. Cards are never traded. A hero plays at most one in the heroes’ turn and one in the overlord’s. A feat is offered at the moment when it can be played.',
      ruling:
        'Bonuses are played after the roll, but Reach and Sweep before it, and one that is unused when the turn ends is lost. Striking back is declared when the attack is, and may use any weapon. A feat that cancels a hit is offered only if the blow would wound. A swallowed hero plays none. If the table keeps feats secret, the game pauses whenever the backs of a hero’s cards could hide one that fits; a hero can switch these offers off on the sheet.',
    },
    'B5.5': {
      title: 'Attacks on several figures',
      text: 'Blast, Bolt, Breath, Leap and Sweep make one roll, whose full damage goes to each figure struck. Blast, Bolt and Breath are optional, strike friends too, and are stopped by walls and closed doors. Leap and Sweep strike only enemies. The board shows who will be hit before the attack is made.',
      ruling:
        'A Blast needs range to its centre, and can catch its own attacker. One bought with surges after the roll is centred on the target. Breath and Bolt ignore range, even against a soaring monster. A Leap starts from where the figure stands, must cross an enemy, and ignores Aura. In an attack on several figures, the stealth die spares only those with Stealth.',
    },
  },
};
