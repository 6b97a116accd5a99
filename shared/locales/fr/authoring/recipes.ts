export const recipes = {
  ward: { name: 'Un boss protégé par des éléments', needs: 'Il faut un boss et des éléments à briser' },
  leverDoor: { name: 'Un levier ouvre une porte', needs: 'Il faut un levier et une porte' },
  flood: { name: 'Une salle qui s’inonde', needs: 'Il faut un secteur' },
  ambush: { name: 'Des monstres surgissent', needs: 'Il faut un secteur' },
  fury: { name: 'Un boss furieux à mi-vie', needs: 'Il faut un boss' },
  shrine: { name: 'Un sanctuaire qui a son prix', needs: 'Il faut un élément à utiliser' },
  reinforcements: { name: 'Un bouton de renforts', needs: 'Il faut une case de départ' },
  race: { name: 'Une course contre la montre' },
  rule: { name: 'Une règle écrite' },
};

export const texts = {
  ward: 'La protection',
  leverDoor: 'Quelque part, une chaîne cliquette sur une roue.',
  floodBegins: 'Une vanne s’ouvre en gémissant, et l’eau court sur le sol.',
  floodTimer: 'L’eau monte',
  floodEnds: 'L’eau recouvre la dernière pierre sèche.',
  ambush: 'Les ombres n’étaient pas vides.',
  fury: 'Fureur',
  shrine: 'Une coupe attend son offrande.',
  pay: 'Donner 25 pièces',
  leave: 'S’éloigner',
  reinforcements: 'Renforts',
  raceTimer: 'Temps restant',
  raceEnds: 'Il est trop tard.',
  rule: 'Personne ne peut se reposer ici.',
};
