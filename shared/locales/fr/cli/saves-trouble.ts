export const words = {
  howToAccept: 'Pour cela, relancez « serve » avec --restore, ou ouvrez l’application.',
  sound: 'Les sauvegardes sont en bon état : aucune copie n’a été restaurée.',
  restored: 'La copie de secours est restaurée. Le fichier endommagé est dans {folder}',
  afresh:
    'Faute de copie en bon état, les sauvegardes repartent de zéro. Le fichier endommagé est dans {folder}',
};
