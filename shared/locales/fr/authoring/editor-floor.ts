export const nouns = {
  room: 'Salle',
  corridor: 'Couloir',
  passage: 'Passage secret',
  zone: 'Zone',
};
