export const changedAbilities = {
  title: 'What the variant changes in abilities',
  rules: {
    'V6.6': {
      title: 'Bleed',
      text: 'A bleed token rolls the blue die against a hero, and the white die against a monster.',
      unconfirmed: 'That an X counts 0.',
    },
    'V6.7': {
      title: 'Trickster',
      text: 'Traps deal 1 more wound for each monster in play that has Trickster.',
      ruling:
        'Each monster adds 1, whatever its rank. This applies to spiked pits, cave-ins (before surges), lava, blades, darts and the push of a crushing wall.',
    },
    'V6.8': {
      title: 'Leech',
      text: 'A hero who runs out of fatigue to lose takes 1 more wound in all, and not 1 for each missing point.',
      ruling:
        'That wound is part of the same blow, so Corbin does not lessen it and Mordrog gains no more fatigue from it. A monster counts as having no fatigue.',
    },
    'V6.9': {
      title: 'Undying',
      text: 'When an Undying monster is killed, a power die is rolled, and a surge brings it back with full life. It comes back only once.',
    },
    'V6.10': {
      title: 'Curses and cursed items',
      text: 'Each curse token adds 1 to a hero’s conquest value, and so to the overlord’s threat (V2.1). So does each cursed item that the hero owns, equipped or not. An item gives no token, so nothing lifts its curse.',
    },
    'V6.11': {
      title: 'Swallow',
      text: 'A swallowed hero leaves the map. Each turn the hero rolls 5 power dice and loses 1 life per enhancement, ignoring armour. Inside, the hero has one attack a turn, with a one-handed weapon or bare hands, and spends no fatigue.',
      ruling:
        'The dice are rolled as the hero’s turn starts. Their wounds count as a trap’s for Corbin (V7.8), but Trickster adds none. From inside, attacks hit only the swallower, and ignore range, sight and Ghost. The hero comes out at 0 life, or when the monster leaves play.',
    },
    'V6.12': {
      title: 'Grapple',
      text: 'A figure holds one other at a time: the first that comes into reach and is not immune. A held figure can spend no movement, but can still be moved by force.',
      ruling:
        'Only adjacent enemies are held, and never in a space where they cannot stop. A hold ends when either is down, when they are no longer adjacent, or when the holder lets go. A figure that is let go is not seized again until it has left contact.',
    },
    'V6.13': { title: 'Frost', text: 'Frost is not used, so the master deep elf does without it.' },
    'V6.14': {
      title: 'Soar',
      text: 'Heroes may pass under a soaring monster, but not stop there. Melee cannot reach it, and attacks to and from it need 4 more range. It may swoop for its attack, and loses both until that attack ends. It is immune to Grapple.',
      ruling:
        'Every flying monster soars outdoors, and merely flies indoors. One that fights in melee always swoops, and others choose. The 4 range is added once, even if both figures soar.',
    },
    'V6.15': {
      title: 'Shadowcloak',
      text: 'A figure with Shadowcloak is harmed only by adjacent attackers, or by a Blast centred next to it. It does not block line of sight.',
    },
    'V6.16': { title: 'Foiled Plans', text: 'This feat costs the overlord 4 threat.' },
    'V6.17': {
      title: 'Preventing Evil',
      text: 'On any result of a power die but a surge, this feat stops a wandering monster from appearing. The overlord still pays for it.',
    },
  },
};
