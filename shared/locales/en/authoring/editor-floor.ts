export const nouns = {
  room: 'Room',
  corridor: 'Corridor',
  passage: 'Secret passage',
  zone: 'Zone',
};
