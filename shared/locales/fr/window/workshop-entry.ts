export const entry = {
  label: 'Atelier',
  detail: 'Vos héros et vos cartes',
};
