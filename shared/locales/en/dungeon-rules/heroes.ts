export const heroes = {
  title: 'Heroes',
  rules: {
    'V7.1': {
      title: 'Spiritspeaker Mok',
      text: 'With Mok in the party, the overlord gains 1 threat less each turn.',
    },
    'V7.2': {
      title: 'Mad Carthos',
      text: 'His magic attacks deal 2 more damage at copper, 3 at silver and 4 at gold.',
    },
    'V7.3': {
      title: 'Andira Runehand',
      text: 'She has Pierce 2 at copper, 3 at silver and 4 at gold.',
      ruling: 'It still works only with magic, against an adjacent enemy.',
    },
    'V7.4': {
      title: 'Lyssa',
      text: 'She may have her attacker re-roll one die, even a red, blue or white one, unless the attack is aimed. She cannot place a Dodge order.',
      ruling: 'Silver and gold dice count as black ones, for her as for Trenloe’s own re-roll.',
    },
    'V7.5': {
      title: 'Runewitch Astarra',
      text: 'Once a turn, for 1 fatigue, she opens a door in sight, springs a detected trap in sight, or moves a one-space figure, a gold pile or a chest in sight by one space, to a space that she also sees. Figures do not block this sight.',
      ruling:
        'A locked door needs its key. She springs only spiked pits and cave-ins, since other detected traps are already live. She does not move herself.',
    },
    'V7.6': {
      title: 'Kirga',
      text: 'With Kirga in the party, a wandering monster comes at 15 threat, and costs 15.',
    },
    'V7.7': {
      title: 'Arvel Worldwalker',
      text: 'She picks her feat cards freely, once the other heroes have been dealt theirs.',
      ruling: 'She picks as many from each deck as her sheet shows.',
    },
    'V7.8': {
      title: 'Corbin',
      text: 'He takes 1 wound less, counted after every other reduction and conversion. A trap or an attack that wounds him still deals at least 1.',
    },
    'V7.9': {
      title: 'Bogran the Shadow',
      text: 'Against a target that had no line of sight to him when the turn began, he deals 2 more damage at copper, 3 at silver and 4 at gold.',
      ruling:
        'That is his own turn, or the overlord’s when he strikes in it, from guard or with a feat. A monster that appears later in it counts as not having seen him.',
    },
    'V7.10': {
      title: 'Jonas the Kind',
      text: 'A monster that his attack leaves at 1 or 2 life surrenders. It counts as killed, and Undying does not bring it back.',
      ruling: 'The attack must have dealt a wound. Bosses surrender too.',
    },
    'V7.11': {
      title: 'Vyrah and Skye',
      text: 'Skye is Vyrah’s familiar (B6.1). Monsters on or next to its space have 1 armour less, and one that starts its turn there has 1 movement point less. Skye does not stop them from aiming or dodging.',
    },
    'V7.12': {
      title: 'Red Scorpion',
      text: 'As her turn starts she may trade 1 fatigue for 1 life, or the reverse, and only once.',
      ruling: 'She trades before declaring her action, and never her last life.',
    },
  },
};
