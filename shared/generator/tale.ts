import { formatText } from '../core/format.ts';
import type { Params } from '../core/message.ts';
import type { Bilingual, LocalText } from '../core/text.ts';
import type { Scenario } from '../scenario/schema.ts';
import { BANDS } from './bands.ts';
import type { Chance } from './chance.ts';

const text = (en: string, fr: string): Bilingual => ({ en, fr });

const DUNGEONS = [
  text('The Vaults', 'Les Caves'),
  text('The Halls', 'Les Salles'),
  text('The Crypts', 'Les Cryptes'),
  text('The Galleries', 'Les Galeries'),
  text('The Dungeons', 'Les Oubliettes'),
];
const WILDS = [
  text('The Marches', 'Les Marches'),
  text('The Wastes', 'Les Friches'),
  text('The Paths', 'Les Sentes'),
  text('The Borders', 'Les Confins'),
];
const EPITHETS = [
  text('of the Last Candle', 'de la Dernière Chandelle'),
  text('of the Lame King', 'du Roi boiteux'),
  text('of the Three Widows', 'des Trois Veuves'),
  text('of No Return', 'du Non-Retour'),
  text('of the Broken Oath', 'du Serment rompu'),
  text('of the Grey Abbot', 'de l’Abbé gris'),
  text('of the Lost Hour', 'de l’Heure perdue'),
  text('of the Salt Queen', 'de la Reine de sel'),
];
const GRIEVANCES = [
  text(
    'Three carts have left the village since harvest, and none has arrived anywhere. The carters’ families have one name for the cause: {boss}.',
    'Trois charrettes ont quitté le village depuis la moisson, et aucune n’est arrivée nulle part. Pour les familles des charretiers, la cause a un nom\u00a0: {boss}.',
  ),
  text(
    'The wells taste of iron, and the dogs will not go out at night. The oldest woman in the village says that {boss} is awake again.',
    'Les puits ont un goût de fer, et les chiens ne veulent plus sortir la nuit. La doyenne du village dit que {boss} ne dort plus.',
  ),
  text(
    'The reward for {boss} has been raised four times. The notice is nailed over the names of those who went for the first three.',
    'La prime offerte pour {boss} a été relevée quatre fois. L’avis est cloué par-dessus les noms de ceux qui ont tenté les trois premières.',
  ),
];
const TITLE = text('{place} {epithet}', '{place} {epithet}');
const SUMMARY = text(
  'Find {boss}, and put an end to the trouble.',
  'Trouvez {boss}, et mettez fin au désordre.',
);
const VICTORY = text(
  '{boss} falls, and the rest slip away in the dark. The village will tell it better than it happened.',
  '{boss} s’effondre, et les autres s’esquivent dans le noir. Le village le racontera mieux que cela ne s’est passé.',
);
const DEFEAT = text(
  'You crawl home with what you could carry. {boss} is still there, and knows your faces now.',
  'Vous rentrez en rampant, avec ce que vous avez pu porter. {boss} est toujours là, et connaît désormais vos visages.',
);

const OBJECTIVE = text('Defeat {boss}', 'Vaincre {boss}');

const worded = (pattern: Bilingual, params: Params): Bilingual =>
  text(formatText(pattern, 'en', params), formatText(pattern, 'fr', params));

export const tellObjective = (boss: LocalText): Bilingual => worded(OBJECTIVE, { boss });

function fits(written: string, pattern: string): boolean {
  const [opening = '', ending] = pattern.split('{boss}');
  return ending === undefined ? written === opening : written.startsWith(opening) && written.endsWith(ending);
}

/** Whether both languages are still the generator's own words, whatever the boss is now called. */
export function isGenerated({ en, fr }: LocalText): boolean {
  if (!en || !fr) return false;
  const titles = [...DUNGEONS, ...WILDS].flatMap((place) =>
    EPITHETS.map((epithet) => worded(TITLE, { place, epithet })),
  );
  const names = BANDS.flatMap(({ leaderNames }) => leaderNames);
  return [...titles, ...names, ...GRIEVANCES, SUMMARY, VICTORY, DEFEAT, OBJECTIVE].some(
    (pattern) => fits(en, pattern.en) && fits(fr, pattern.fr),
  );
}

export type Tale = Pick<Scenario, 'title' | 'summary' | 'story'>;

export function tellTale(outdoor: boolean, boss: LocalText, chance: Chance): Tale {
  return {
    title: worded(TITLE, { place: chance.pick(outdoor ? WILDS : DUNGEONS), epithet: chance.pick(EPITHETS) }),
    summary: worded(SUMMARY, { boss }),
    story: {
      intro: worded(chance.pick(GRIEVANCES), { boss }),
      victory: worded(VICTORY, { boss }),
      defeat: worded(DEFEAT, { boss }),
    },
  };
}
