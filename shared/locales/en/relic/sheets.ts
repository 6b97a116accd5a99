export const characters = {
  'captain-orsolya': { story: 'She has lost three ships, and never a crew.' },
  'sergeant-dray': { story: 'First through every hatch for twenty years.' },
  'sister-vesper': { story: 'She hears the star’s song, and sings it down.' },
  'jory-tallow': { story: 'Everything has a price, and he knows who pays it.' },
  'tinker-nine': { story: 'A repair unit that has repaired itself into a person.' },
  'doctor-anselm': { story: 'He came to take the pulse of a dead star.' },
  'agent-sable': { story: 'No file on her has survived being opened.' },
  'prince-casimir': { story: 'Eleventh in line, and tired of waiting.' },
  'wren-halloway': { story: 'She flies the lanes that the charts leave blank.' },
  'ishka-the-seer': { story: 'She remembers how this ends, in several ways.' },
};

export const nemesisSheets = {
  'the-rust-king': { story: 'A warship’s mind, in a body of everything it has sunk.' },
  'the-pale-precentor': { story: 'He conducts the choir of the dead star.' },
  'madame-shard': { story: 'She owns the Syndicate, and a piece of everyone else.' },
  'the-brood-tide': { story: 'One hunger, with a great many mouths.' },
};
