export const newActions = {
  title: 'Nouvelles actions',
  rules: {
    'V4.1': {
      title: 'Ranimer un héros',
      text: 'Par une action prolongée, un héros fait boire une potion de soins à un héros évanoui adjacent. L’ordre se pose avec Se préparer et se résout au début du prochain tour du sauveteur. Rien d’autre ne ranime un héros.',
      ruling:
        'Il n’y a pas de jet, et le héros se réveille avec la vie que rend la potion. Les deux doivent être adjacents quand l’ordre se résout, et la potion peut venir de l’un ou de l’autre.',
    },
    'V4.2': {
      title: 'Détecter les pièges',
      text: 'Cette action prolongée se résout au début du prochain tour du héros. Elle révèle, sans jet, tous les pièges en ligne de vue dans un rayon de 5 cases explorées. En extérieur, elle se résout plus tôt (V8.2).',
      ruling:
        'Une diagonale compte pour 1. La détection se fait depuis la case où se tient le héros quand elle se résout.',
    },
    'V4.3': {
      title: 'Détecter les passages secrets',
      text: 'Comme pour les pièges, cette action révèle toutes les portes secrètes dans le même rayon de 5 cases, compté jusqu’à la case devant la porte. Passer devant une porte secrète ne révèle rien.',
    },
    'V4.4': {
      title: 'Détection interrompue',
      text: 'Un héros blessé avant la résolution de sa détection la perd, comme tout ordre sauf l’esquive.',
    },
    'V4.5': {
      title: 'Viser par-delà une figurine',
      text: 'En visant, on peut ignorer une figurine qui bloque la ligne de vue. La relance reste acquise.',
    },
    'V4.6': {
      title: 'Sortir un allié d’une toile',
      text: 'Un héros peut employer une action à sortir d’une toile un allié adjacent. Le jet dépend des capacités de celui qui aide.',
      ruling:
        'Cela remplace une attaque. Pour lui-même ou pour un allié, un héros lance un dé de pouvoir par marqueur toile et un par dé de corps à corps. Chaque éclair retire un marqueur.',
    },
  },
};
