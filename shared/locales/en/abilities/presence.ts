export const presence = {
  aura: {
    name: 'Aura {rank}',
    description:
      'An enemy takes {rank, plural, one {# wound} other {# wounds}}, ignoring armour, for each step into an adjacent space, or for a turn spent there without moving.',
  },
  blackCurse: {
    name: 'Black Curse',
    description:
      'Enemies within 3 spaces have −1 range and −1 damage. The hero who slays it takes a curse token.',
  },
  command: {
    name: 'Command {rank}',
    description: 'This figure and its friends within 3 spaces gain +{rank} range and +{rank} damage.',
  },
  fly: {
    name: 'Fly',
    description:
      'Passes over enemies, obstacles and pits, but cannot stop on a figure, rubble or water. Outdoors, a flying monster soars.',
  },
  grapple: {
    name: '{rank, plural, one {Grapple} other {Grapple #}}',
    description:
      'Holds the first {rank, plural, one {enemy} other {# enemies}} to come adjacent. A held figure can spend no movement.',
  },
  soar: {
    name: 'Soar',
    description:
      'Flies. Outdoors it is beyond melee and 4 spaces further off, unless it swoops to attack. Heroes may pass under it, but not stop there.',
  },
  treadIce: { name: 'Tread Ice', description: 'Crosses ice without a roll.' },
  trickster: {
    name: 'Trickster',
    description: 'Traps deal 1 more wound for each monster in play that has this ability.',
  },
};
