export const ending =
  'L’aventure est terminée. Ses héros gardent ce qu’ils portent, et attendent la suivante au registre.';
