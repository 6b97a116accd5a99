import { afterEach, expect, test, vi } from 'vitest';
import { heroCard, itemCard } from '../../../../shared/dungeon/model/cards.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { heroPowerTexts, itemEffectTexts } from '../../../../shared/dungeon/reference/card-text.ts';
import type { PrintedCard, PrintedHero } from '../../../../shared/routes/print.ts';
import { Paper } from '../export/booklet/paper.ts';
import { writeSheets } from '../export/sheets/write-sheets.ts';
import { laptop } from './testing/laptop.ts';

afterEach(() => vi.restoreAllMocks());

const HERO: PrintedHero = {
  hero: 'mordrog',
  player: 'Zoé <b>{x}',
  level: 3,
  coins: 475,
  traits: { melee: ['silver', 'black'], ranged: [], magic: [] },
  items: [{ id: 'chainMail', equipped: true }],
  fallen: false,
};

const card = (kind: PrintedCard['kind'], id: string): PrintedCard => ({ kind, id, level: 3 });
const pagesOf = (bytes: Uint8Array): number =>
  Buffer.from(bytes)
    .toString('latin1')
    .match(/\/Type \/Page\n/g)?.length ?? 0;

test.each(['en', 'fr'])(
  'in %s, a sheet is a page, cards go nine to a page, and both say what the screen does',
  async (language) => {
    const host = laptop();
    await host.ask('settings.set', { language });
    const write = vi.spyOn(Paper.prototype, 'write');
    const feats = corePack.feats.slice(0, 8);
    const cards = [
      card('powers', 'mordrog'),
      card('item', 'ironShield'),
      ...feats.map(({ id }) => card('feat', id)),
    ];
    const { name, bytes, problems } = await host.ask('print.sheets', { heroes: [HERO], cards });
    expect({ name, pages: pagesOf(bytes), problems }).toEqual({
      name: 'Mordrog.pdf',
      pages: 3,
      problems: [],
    });
    // The host prints on another thread, where no spy reaches.
    await writeSheets({ heroes: [HERO], cards }, { pack: corePack, language, warnings: [] });
    expect(write.mock.calls.map(([words]) => words)).toEqual(
      expect.arrayContaining([
        'Zoé <b>{x}',
        '475',
        ...heroPowerTexts(heroCard(corePack, 'mordrog'), 'silver', language).map(
          ({ description }) => description,
        ),
        ...itemEffectTexts(itemCard(corePack, 'ironShield'), language),
        ...feats.map(({ text }) => text[language]),
      ]),
    );
  },
);

test('a long list of items runs on to a second page, and a letter that cannot be printed is named', async () => {
  const items = new Array(12).fill({ id: 'dagger', equipped: false });
  const { bytes, problems } = await laptop().ask('print.sheets', {
    heroes: [{ ...HERO, player: '龍', items }],
    cards: [],
  });
  expect(pagesOf(bytes)).toBe(2);
  expect(problems).toMatchObject([{ message: expect.stringContaining('龍') }]);
});

test('a card that the content lacks is refused by name', async () => {
  const refusal = await laptop().refusalOf('print.sheets', { heroes: [], cards: [card('feat', 'axe')] });
  expect(refusal).toMatchObject({ key: 'refuse.unknownContent', params: { id: 'axe' } });
});
