import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeProblem } from '../../../files/problem.ts';
import { cardLifeAt, heroCard, itemCard, monsterKind } from '../../model/cards.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { treasureDeck } from '../../rules/explore/loot.ts';
import { readyParty, refuseParty } from '../../rules/party.ts';
import example from './example.pack.json' with { type: 'json' };
import { looksLikePack, readPack } from './read.ts';
import { SHELVES } from './schema.ts';

const EXAMPLE = JSON.stringify(example, null, 2);
const utf8 = (text) => new TextEncoder().encode(text);
const fileWith = (parts) =>
  utf8(JSON.stringify({ formatVersion: 1, id: 'mine', name: { en: 'Mine' }, ...parts }));
const read = (parts) => readPack(fileWith(parts), corePack);
const said = ({ problems }, language: 'en' | 'fr' = 'en') =>
  problems.map((problem) => describeProblem(problem, language));

describe('a pack', () => {
  it('changes one figure of one monster, and nothing else', () => {
    const expected = structuredClone(corePack);
    expected.monsters.find(({ id }) => id === 'ogre').master.figures = 2;
    expect(read({ monsters: { ogre: { master: { figures: 2 } } } })).toMatchObject({ problems: [] });
    expect(read({ monsters: { ogre: { master: { figures: 2 } } } }).pack).toEqual(expected);
  });

  it('keeps what has a default, such as a spider’s life and a weapon’s surges', () => {
    const { pack } = read({
      monsters: { baneSpider: { icon: 'spider-alt' } },
      items: { axe: { weapon: { dice: ['red'] } } },
    });
    expect(monsterKind(pack, 'baneSpider').lifeFactor).toBe(2);
    expect(itemCard(pack, 'axe').weapon.surges).toEqual([{ cost: 1, gives: { damage: 1 } }]);
  });

  it('adds a whole hero, and a monster as a copy of another', () => {
    const { pack, problems } = readPack(utf8(EXAMPLE), corePack);
    expect(problems).toEqual([]);
    expect(heroCard(pack, 'ysolde')).toMatchObject({
      life: 12,
      kit: ['handbell', 'chainMail', 'healingPotion'],
    });
    expect(monsterKind(pack, 'frostHound').master.abilities).toEqual({
      breath: 1,
      pierce: [3, 4, 5, 6],
      aura: 0,
      stun: 1,
    });
    expect(monsterKind(pack, 'hellHound')).toEqual(monsterKind(corePack, 'hellHound'));
  });

  it('replaces a text in every language, changes one trait, and removes a key with null', () => {
    const { pack } = read({
      heroes: { corbin: { name: { fr: 'Corbeau' }, traits: { magic: 1 } } },
      items: { chainMail: { speedLimit: null } },
    });
    expect(heroCard(pack, 'corbin').name).toEqual({ fr: 'Corbeau' });
    expect(heroCard(pack, 'corbin').traits).toEqual({ melee: 2, ranged: 1, magic: 1 });
    expect(itemCard(pack, 'chainMail')).not.toHaveProperty('speedLimit');
  });

  it.each([
    [{ figures: 1 }, [10, 9, 13, 13, 17, 17]],
    [{ life: 6 }, [12, 12, 18, 18, 24, 24]],
    [{ lifeAboveCopper: [7, 8, 30] }, [10, 7, 8, 8, 30, 30]],
    [{ lifeAboveCopper: [7, 8, 30], life: 6 }, [12, 7, 8, 8, 30, 30]],
  ])('V9.2 that gives a master beastman %j sets its life by level', (master, lives) => {
    const card = monsterKind(read({ monsters: { beastman: { master } } }).pack, 'beastman').master;
    expect([1, 2, 3, 4, 5, 6].map((level) => cardLifeAt(level, card))).toEqual(lives);
  });

  it('changes a die', () => {
    const faces = [{}, {}, {}, {}, {}, { miss: true }];
    expect(read({ dice: { stealth: faces } }).pack.dice).toEqual({ ...corePack.dice, stealth: faces });
  });

  it('may hold all of the core pack, which passes every check', () => {
    const byId = (entries) => Object.fromEntries(entries.map(({ id, ...entry }) => [id, entry]));
    const shelves = Object.fromEntries(SHELVES.map((shelf) => [shelf, byId(corePack[shelf])]));
    const whole = read({ formatVersion: 2, ...shelves });
    expect(whole.problems).toEqual([]);
    expect(whole.pack).toEqual(corePack);
  });

  it('keeps a hero of version 1 as its author wrote it, though the core pack now has that id', () => {
    const { id: _id, box: _box, ...own } = heroCard(corePack, 'kirga');
    expect(heroCard(read({ heroes: { ispher: own } }).pack, 'ispher')).toEqual({ id: 'ispher', ...own });
    expect(heroCard(read({ heroes: { ispher: { life: 9 } } }).pack, 'ispher').powers).toHaveLength(1);
  });

  it('leaves a ready party able to set out, whatever it does to prices', () => {
    const reading = read({ items: { axe: { price: 150 } } });
    expect(heroCard(reading.pack, 'mordrog').kit).toEqual(['axe', 'chainMail']);
    expect(refuseParty(reading.pack, readyParty(reading.pack, 4))).toBeNull();
    expect(said(reading)[0]).toContain('Mordrog cannot buy or carry “Healing potion”');
  });

  it.each([
    ['copper', 1, 'Anneau de rapidité'],
    ['copper', 1, 'soins mineurs'],
    ['silver', 3, 'Yeux de Thara'],
    ['gold', 5, 'SOINS SUPERIEUR'],
  ])('V6.5 cannot put in the %s deck (level %i) a treasure named %s', (source, level, name) => {
    const ring = (fr) => ({ like: 'waspRing', source, name: { fr } });
    const reading = read({ items: { banned: ring(name), allowed: ring('Anneau de lenteur') } });
    expect(treasureDeck(reading.pack, level)).toContain('allowed');
    expect(treasureDeck(reading.pack, level)).not.toContain('banned');
    expect(said(reading)).toEqual([expect.stringContaining('(V6.5)')]);
  });

  it('is only warned of an unknown icon', () => {
    const reading = read({ heroes: { mok: { icon: 'wolf-haed' } } });
    expect(reading.pack).not.toBeNull();
    expect(said(reading)).toEqual([expect.stringMatching(/heroes.mok.icon.*Did you mean “wolf-head”/)]);
  });
});

describe('a faulty pack', () => {
  it.each([
    ['"pierce"', '"peirce"', 'heroes.ysolde.abilities.peirce', 'pierce'],
    ['"daze"', '"dazed"', 'items.handbell.weapon.surges[0].gives.dazed', 'daze'],
    ['"green"', '"gren"', 'items.handbell.weapon.dice[1]', 'green'],
    ['"chainMail"', '"chainmail"', 'heroes.ysolde.kit[1]', 'chainMail'],
    ['"hellHound"', '"hellHund"', 'monsters.frostHound.like', 'hellHound'],
    ['"ogre"', '"orge"', 'monsters.orge', 'ogre'],
    ['"figures"', '"figurs"', 'monsters.ogre.master.figurs', 'figures'],
    ['"armour"', '"armor"', 'heroes.ysolde.armor', 'armour'],
  ])('with %s written %s is refused with the place and the nearest name', (right, wrong, path, meant) => {
    const text = EXAMPLE.replace(right, wrong);
    const lines = text.slice(0, text.indexOf(wrong)).split('\n');
    const reading = readPack(utf8(text), corePack);
    expect(reading.pack).toBeNull();
    expect(said(reading)).toHaveLength(1);
    expect(said(reading)[0]).toContain(`Line ${lines.length}, column ${lines.at(-1).length + 1} (${path})`);
    expect(said(reading)[0]).toContain(`Did you mean “${meant}”?`);
    expect(said(reading, 'fr')[0]).toMatch(new RegExp(`Vouliez-vous dire «\\s${meant}\\s»`));
  });

  it.each([
    ['incomplete', { heroes: { nobody: { life: 3 } } }],
    ['missingKey', { items: { ironShield: { weapon: { type: 'melee' } } } }],
    ['noPrice', { items: { waspRing: { source: 'shop' } } }],
    ['potionSlot', { items: { leather: { slot: 'potion' } } }],
    ['weaponSlot', { items: { sword: { slot: 'other' } } }],
    ['noDice', { items: { sword: { weapon: { dice: [] } } } }],
    ['stealthDie', { items: { sword: { weapon: { dice: ['red', 'stealth'] } } } }],
    ['powerDice', { items: { sword: { weapon: { dice: ['red', ...new Array(6).fill('gold')] } } } }],
    ['featMoment', { feats: { parry: { when: 'turn' } } }],
    ['wrongType', { heroes: { mok: { life: null } } }],
    ['wrongType', { heroes: [{ id: 'mok' }] }],
    ['badRank', { heroes: { mok: { abilities: { pierce: true } } } }],
    ['tooBig', { heroes: { landrec: { abilities: { surges: [2, 3, 40] } } } }],
    ['tooBig', { dice: { gold: [{}, {}, {}, {}, {}, { surges: 30 }] } }],
    ['newerFormat', { formatVersion: 3 }],
  ])('is refused for %s', (code, parts) => {
    const { pack, problems } = read(parts);
    expect(pack).toBeNull();
    expect(problems.map(({ cause }) => cause.code)).toEqual([code]);
  });
});

describe('a pack file', () => {
  const clean = readPack(utf8(EXAMPLE), corePack);

  it.each([
    ['a BOM and Windows line ends', utf8(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le')],
    ['Windows-1252', Buffer.from(EXAMPLE, 'latin1')],
    [
      'comments and trailing commas',
      utf8(`// Ours\n${EXAMPLE.replace('"life": 18', '"life": 18, /* house rule */')}`),
    ],
  ])('with %s reads like a clean one', (_, bytes) => {
    expect(readPack(bytes, corePack)).toEqual({ ...clean, id: 'our-box', problems: [] });
    expect(looksLikePack('ours.json', bytes)).toBe(true);
  });

  it('is told from a scenario', () => {
    const scenario = readFileSync('maps/tutorial.scenario.json');
    expect(looksLikePack('tutorial.json', scenario)).toBe(false);
    expect(said(readPack(scenario, corePack))).toEqual(['This file is not an Oubliette pack.']);
  });
});
