export const scenarios = {
  'the-hollow-star': {
    story:
      'A star has gone dark at the heart of the Cinder Reach, and it has begun to sing. Be the first to reach it.',
  },
  'the-iron-leviathan': {
    story: 'The star is an egg, and what is hatching is made of warships. There is nowhere left to run.',
  },
  'the-three-locks': {
    story:
      'The founders shut something away behind three locks: one for the arm, one for the soul and one for the wits.',
  },
  'the-last-verse': {
    story:
      'When the song ends, so does the Reach. Someone must stand inside it and sing louder, or be lost in it for good.',
  },
  'the-auction-of-suns': {
    story: 'The Syndicate is selling the star to the highest bidder. Outbid them all, or steal the deed.',
  },
};
