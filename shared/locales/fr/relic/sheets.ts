export const characters = {
  'captain-orsolya': { story: 'Elle a perdu trois vaisseaux, et jamais un équipage.' },
  'sergeant-dray': { story: 'Premier à chaque écoutille depuis vingt ans.' },
  'sister-vesper': { story: 'Elle entend le chant de l’étoile, et le couvre du sien.' },
  'jory-tallow': { story: 'Tout a un prix, et il sait qui le paie.' },
  'tinker-nine': { story: 'Une unité de réparation qui, à force de se réparer, est devenue quelqu’un.' },
  'doctor-anselm': { story: 'Il est venu prendre le pouls d’une étoile morte.' },
  'agent-sable': { story: 'Aucun dossier sur elle n’a survécu à son ouverture.' },
  'prince-casimir': { story: 'Onzième dans l’ordre de succession, et las d’attendre.' },
  'wren-halloway': { story: 'Elle vole là où les cartes restent blanches.' },
  'ishka-the-seer': { story: 'Elle se souvient de la fin, en plusieurs versions.' },
};

export const nemesisSheets = {
  'the-rust-king': { story: 'L’esprit d’un cuirassé, dans un corps fait de tout ce qu’il a coulé.' },
  'the-pale-precentor': { story: 'Il dirige le chœur de l’étoile morte.' },
  'madame-shard': { story: 'Elle possède le Syndicat, et un morceau de tous les autres.' },
  'the-brood-tide': { story: 'Une seule faim, et beaucoup de bouches.' },
};
