/** `needs` says what to place on the map first. */
export const recipes = {
  ward: { name: 'A boss shielded by objects', needs: 'Needs a boss, and objects that can be broken' },
  leverDoor: { name: 'A lever opens a door', needs: 'Needs a lever and a door' },
  flood: { name: 'A flooding room', needs: 'Needs a region' },
  ambush: { name: 'Monsters leap out', needs: 'Needs a region' },
  fury: { name: 'A boss enraged at half its life', needs: 'Needs a boss' },
  shrine: { name: 'A shrine that asks a price', needs: 'Needs an object that can be used' },
  reinforcements: { name: 'A button for reinforcements', needs: 'Needs a start space' },
  race: { name: 'A race against time' },
  rule: { name: 'A written rule' },
};

export const texts = {
  ward: 'The ward',
  leverDoor: 'Somewhere, a chain rattles over a wheel.',
  floodBegins: 'A sluice groans open, and water races across the floor.',
  floodTimer: 'The water rises',
  floodEnds: 'The water closes over the last dry stone.',
  ambush: 'The shadows were not empty.',
  fury: 'Fury',
  shrine: 'A bowl waits for an offering.',
  pay: 'Give 25 coins',
  leave: 'Walk away',
  reinforcements: 'Reinforcements',
  raceTimer: 'Time left',
  raceEnds: 'It is too late.',
  rule: 'Nobody may rest in this place.',
};
