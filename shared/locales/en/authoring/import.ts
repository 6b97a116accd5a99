export const words = {
  room: 'Room {number}',
  corridor: 'Corridor {number}',
  summary: 'A map from elsewhere, which no hero of this table has walked yet.',
  intro: 'The map was right about the way in. About the rest, you will have to see for yourselves.',
  victory: 'You have seen the last of this place, and live to tell of it.',
  defeat: 'The last torch goes out, and the place keeps its secrets.',
  reach: 'Bring the whole party to the far end.',
  pull: 'Pull the lever.',
  lever: 'Lever',
};
