export const dungeons = ['The Vaults', 'The Halls', 'The Crypts', 'The Galleries', 'The Dungeons'];

export const wilds = ['The Marches', 'The Wastes', 'The Paths', 'The Borders'];

export const epithets = [
  'of the Last Candle',
  'of the Lame King',
  'of the Three Widows',
  'of No Return',
  'of the Broken Oath',
  'of the Grey Abbot',
  'of the Lost Hour',
  'of the Salt Queen',
];

export const grievances = [
  'Three carts have left the village since harvest, and none has arrived anywhere. The carters’ families have one name for the cause: {boss}.',
  'The wells taste of iron, and the dogs will not go out at night. The oldest woman in the village says that {boss} is awake again.',
  'The reward for {boss} has been raised four times. The notice is nailed over the names of those who went for the first three.',
];

export const title = '{place} {epithet}';

export const summary = 'Find {boss}, and put an end to the trouble.';

export const victory =
  '{boss} falls, and the rest slip away in the dark. The village will tell it better than it happened.';

export const defeat =
  'You crawl home with what you could carry. {boss} is still there, and knows your faces now.';

export const objective = 'Defeat {boss}';
