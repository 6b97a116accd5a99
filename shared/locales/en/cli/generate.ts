export const heading = '{title}: level {level}, seed {seed, number, ::group-off}.';

export const verb = { does: 'Makes a stocked dungeon or wilderness' };
