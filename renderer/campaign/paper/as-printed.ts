import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { asVeteran } from '../../../shared/dungeon/campaign/roster.ts';
import type { PrintedHero } from '../../../shared/routes/print.ts';

export const asPrinted = (hero: RosterHero): PrintedHero => ({
  ...asVeteran(hero),
  player: hero.player,
  fallen: hero.fate === 'fallen',
});
