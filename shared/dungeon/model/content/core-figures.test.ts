import { describe, expect, it } from 'vitest';
import { hall, TestTable } from '../../testing/table.ts';
import { corePack } from './core-pack.ts';

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));

/** Conquest, life, fatigue, armour, speed, power dice, feats and ability. */
const HEROES = rowsOf(`
  hawthorne    4 16 4 1 4 3/0/0 3/0/0 reach
  silhouette   3 12 5 1 5 0/3/0 0/3/0 orderSwap
  landrec      2 12 5 0 3 0/0/3 0/1/2 surges:2
  mordrog      4 16 3 2 3 3/0/0 3/0/0 painFuelled
  trenloe      4 16 3 2 3 2/1/0 3/0/0 steadyHand
  mok          2 12 4 0 4 1/0/2 1/0/2 threatWard
  carthos      2 8  3 1 4 0/0/3 0/0/3 magicDamage:2/3/4
  andira       3 12 4 1 4 0/0/3 0/0/3 closeMagicPierce:2/3/4
  lyssa        2 8  5 1 5 1/1/1 2/1/0 nimble
  astarra      2 12 5 0 5 0/0/3 0/0/3 telekinesis
  kirga        3 16 3 1 4 0/3/0 0/3/0 wandererWard:3
  arvel        3 12 4 1 4 1/1/0 2/2/0 featChoice
  corbin       4 8  5 2 3 2/1/0 1/2/0 tough
  bogran       2 8  4 1 5 0/2/1 1/2/0 unseenStrike:2/3/4
  jonas        3 16 4 0 5 2/0/1 2/0/1 mercy:2
  redScorpion  3 12 4 1 4 1/1/1 1/1/1 bloodTrade
  vyrah        3 12 4 1 4 1/2/0 1/2/0 falconer
  jaes         4 12 4 2 4 1/0/2 1/0/2
  greyKer      3 12 5 1 4 0/3/0 0/2/1
  ispher       3 12 4 0 5 1/2/0 1/2/0 regeneration
  oneFist      4 12 3 2 4 2/1/0 1/2/0
  ronan        3 12 4 1 5 1/2/0 1/2/0
  valadir      3 16 3 1 4 2/0/1 1/1/1
  steelhorns   3 16 3 1 4 3/0/0 3/0/0
  varikas      4 16 4 2 3 2/0/1 2/0/1
  glyr         4 8  5 3 2 2/1/0 2/1/0
  laurel       3 8  4 1 5 1/2/0 1/2/0
  nanok        4 16 4 2 4 2/0/1 2/1/0
  thorn        2 12 4 0 5 0/0/3 0/0/3
  tetherys     3 12 4 1 4 0/2/1 0/3/0
  aurim        2 8  5 1 5 1/1/1 1/0/2
  eliam        3 12 3 1 5 1/0/2 2/0/1
  sahla        2 12 4 0 4 0/1/2 0/0/3
  tahlia       4 16 3 2 3 3/0/0 3/0/0
  karnon       4 16 4 1 4 5/0/0 2/0/0 treadIce
  buldar       4 16 3 1 4 3/0/0 3/0/0
  okaluk       3 16 2 0 6 2/1/0 2/1/0 stealth
  shiver       3 12 4 0 4 0/0/3 0/0/3
  zyla         1 8  5 0 4 1/1/1 1/1/1 fly ghost
  gherinn      3 12 3 2 3 0/0/3 1/0/2
  challara     3 12 5 0 4 0/0/3 0/0/3
  hugo         4 20 3 2 3 3/0/0 3/0/0
  krutzbeck    2 8  4 2 4 3/0/0 3/0/0
  lindel       5 16 5 1 5 2/2/2 1/1/1
  nara         4 12 4 2 4 3/0/0 2/1/0
  tatianna     3 12 4 1 5 0/3/0 0/3/0
  tobin        4 16 3 2 3 0/3/0 0/3/0
  kel          3 12 4 1 4 0/0/3 0/0/3
`);

/** Base, speed, copper life, copper armour and dice. Lists run copper, silver, gold and diamond. */
const MONSTERS = rowsOf(`
  baneSpider  2x2 5/6/7/8    4   1        WG/WGY/WGG/WGGY
  beastman    1x1 4          4   2        RY/RG/RG/RGY
  bloodApe    1x2 4/5/6/7    9   3        RG/RGY/RGG/RGGY
  chaosBeast  2x2 3/3/3/4    11  5        ??Y/???/???Y/????
  darkPriest  1x1 4          5   2        Wkkk/Wssk/Wook/Woos
  deepElf     1x1 5          7   3        RY/RG/RGY/RGG
  demon       2x2 3          11  4        WGY/WGG/WGGY/WGGYY
  dragon      2x3 4          11  3        UGY/UGG/UGGY/UGGYY
  ferrox      1x1 4          5   3        RY/RG/RGY/RGG
  giant       2x2 3/3/4/4    11  5        RGYY/RGGY/RGGY/RGGYY
  golem       2x2 3          8   5/6/6/7  RGY/RGYY/RGG/RGGY
  hellHound   1x2 4/4/5/5    5   1        UY/UG/UGY/UGG
  iceWyrm     2x3 4          11  3        UGG/UGGY/UGGYY/UGGYYo
  kobold      1x1 3/3/4/4    4   0        R/RY/RG/RGY
  lavaBeetle  1x1 3/3/4/4    5   2        UG/UGY/UGY/UGG
  manticore   2x2 4/5/5/6    7   2        UYY/UGY/UGYY/UGGY
  medusa      1x1 4/4/4/5    6   2        WGY/WGG/WGGY/WGGYY
  naga        2x2 3/4/5/6    7   3        WGY/WGG/WGGY/WGGYY
  ogre        2x2 3          7   4        RGY/RGG/RGGY/RGGYY
  razorwing   1x1 6/8/10/12  5   3        RG/RGY/RGG/RGGY
  shade       1x1 4/4/5/5    5   1        WY/WG/WGY/WGG
  skeleton    1x1 5/6/7/7    4   0        UG/UGY/UGY/UGG
  sorcerer    1x1 4          5   2        WY/WG/WGY/WGG
  troll       2x2 3          9   4        RY/RYY/RGY/RGG
  wendigo     2x2 5/5/6/6    6   2        RYk/RGs/RGYo/RGGo
`);

/** A normal monster's abilities, then what a master has on top of them and of its +1 life and +1 armour. */
const ABILITIES = {
  baneSpider: ['poison', 'web'],
  beastman: ['damage:2/2/3/3', 'damage command:1/1/2/2'],
  bloodApe: ['leap', 'armour berserk:3/4/5/6'],
  chaosBeast: ['sorcery:1/2/3/4', 'sorcery blackCurse'],
  darkPriest: ['darkPrayer', 'blackCurse'],
  deepElf: ['shadowcloak pierce:2/3/4/5', 'pierce:2/3/4/5'],
  demon: ['soar aura:1/2/3/4 sorcery:1/2/3/4 fear:1/2/3/4', 'aura sorcery fear'],
  dragon: ['breath burn soar pierce:2/3/4/5', 'pierce fear:1/2/3/4'],
  ferrox: ['bleed', 'leech'],
  giant: ['reach stun', 'sweep'],
  golem: ['ironskin', 'unstoppable'],
  hellHound: ['breath pierce:2/3/4/5', 'pierce aura:1/2/3/4'],
  iceWyrm: ['ghost treadIce damage:0/1/2/3', 'damage:0/1/1/1 swallow'],
  kobold: ['swarm', 'trickster:1/1/2/2'],
  lavaBeetle: ['blast:1 pierce:0/1/2/3', 'pierce:0/1/1/1 burn'],
  manticore: ['quickShot soar pierce:1/2/3/4', 'pierce poison'],
  medusa: ['stun sorcery:0/1/2/3', 'quickShot'],
  naga: ['grapple sorcery:1/2/3/4', 'sorcery command:1/1/2/2'],
  ogre: ['knockback', 'undying'],
  razorwing: ['fly', 'speed:2 stun'],
  shade: ['ghost fly stealth pierce:2/3/3/4', 'speed pierce:2'],
  skeleton: ['pierce:1/2/2/3 range:1/2/3/3', 'pierce range undying'],
  sorcerer: ['sorcery:2/3/4/5', 'sorcery undying'],
  troll: ['reach bash', 'armour sweep'],
  wendigo: ['stealth reach treadIce', ''],
};

const MASTER_DIE = { darkPriest: 'kk/kk/kk/ss', wendigo: 'k/s/s/o' };
const MASTER_TROLL_DICE = 'RG/RGY/RGG/RGGY';
const LETTERS = {
  red: 'R',
  blue: 'U',
  white: 'W',
  green: 'G',
  yellow: 'Y',
  black: 'k',
  silver: 's',
  gold: 'o',
};
const TYPES = { R: 'melee', U: 'ranged', W: 'magic' };

const [COPPER, SILVER, GOLD, DIAMOND] = [0, 1, 2, 3];
const LEVELS = [
  { level: 1, card: COPPER, armour: COPPER, life: COPPER, times: 2, spiders: 4 },
  { level: 2, card: COPPER, armour: SILVER, life: SILVER, times: 1, spiders: 2 },
  { level: 3, card: SILVER, armour: SILVER, life: GOLD, times: 1, spiders: 2 },
  { level: 4, card: SILVER, armour: GOLD, life: GOLD, times: 1, spiders: 2 },
  { level: 5, card: GOLD, armour: GOLD, life: DIAMOND, times: 1, spiders: 2 },
  { level: 6, card: GOLD, armour: DIAMOND, life: DIAMOND, times: 1, spiders: 2 },
];

const at = (list, tier) => (list.includes('/') ? list.split('/')[tier] : list);

function ranksIn(text, tier): Record<string, number> {
  const ranks = {};
  for (const [id, list = '1'] of text
    .split(' ')
    .filter(Boolean)
    .map((each) => each.split(':'))) {
    const rank = (ranks[id] ?? 0) + Number(at(list, tier));
    if (rank > 0) ranks[id] = rank;
  }
  return ranks;
}

function expectedMonster([kind, base, speeds, life, armours, pools], master, tiers) {
  const [own, added] = ABILITIES[kind];
  const { armour = 0, speed = 0, ...abilities } = ranksIn(master ? `${own} ${added}` : own, tiers.card);
  const isMasterTroll = master && kind === 'troll';
  const pool = at(isMasterTroll ? MASTER_TROLL_DICE : pools, tiers.card);
  const morph = pool.split('?').length - 1;
  const masterDice = master && !isMasterTroll ? at(MASTER_DIE[kind] ?? 'k/s/o/o', tiers.card) : '';
  const printedArmour = Number(at(armours, tiers.armour)) + (armours.includes('/') ? 0 : tiers.armour);
  return {
    kind,
    master,
    spaces: Number(base[0]) * Number(base[2]),
    life:
      (Number(life) * (tiers.life + 1) + Number(master)) *
      (kind === 'baneSpider' ? tiers.spiders : tiers.times),
    armour: printedArmour + Number(master) + armour,
    speed: Number(at(speeds, tiers.card)) + speed,
    type: TYPES[pool[0]] ?? expect.any(String),
    dice: expect.stringMatching(`^${pool.replaceAll('?', '[RUWGY]')}${masterDice}$`),
    abilities: morph > 0 ? { ...abilities, morph } : abilities,
  };
}

describe('the core monsters', () => {
  const figures = MONSTERS.flatMap((row, index) =>
    [false, true].map((master) => ({
      row,
      master,
      at: [4 + 4 * (index % 5) + 20 * Number(master), 4 + 4 * Math.floor(index / 5)],
    })),
  );

  it.each(LEVELS)('V9.2 all 25 kinds, normal and master, have their figures at level $level', (tiers) => {
    const monsters = figures.map(({ row: [kind], master, at }) => ({ kind, master, at }));
    const table = new TestTable({ floor: hall(46, 26), level: tiers.level, monsters });
    const view = table.view();
    const shown = table.state.monsters.map(({ id, kind, master }) => {
      const { cells, life, armour, speed, attack, abilities } = view.figures.find(
        (figure) => figure.id === id,
      );
      const dice = attack.dice.map((die) => LETTERS[die]).join('');
      const ranks = Object.fromEntries(abilities.map((ability) => [ability.id, ability.rank]));
      return {
        kind,
        master,
        spaces: cells.length,
        life,
        armour,
        speed,
        type: attack.type,
        dice,
        abilities: ranks,
      };
    });
    expect(shown).toEqual(figures.map(({ row, master }) => expectedMonster(row, master, tiers)));
    expect(corePack.monsters).toHaveLength(25);
  });

  it('V2.3 come in the numbers of figures that the box holds', () => {
    const kindsWith = (limit) =>
      corePack.monsters
        .filter(({ normal, master }) => `${normal.figures}+${master.figures}` === limit)
        .map(({ id }) => id)
        .sort()
        .join(' ');
    expect(['6+3', '4+2', '2+1', '1+1'].map(kindsWith)).toEqual([
      'baneSpider beastman skeleton',
      'darkPriest deepElf ferrox hellHound kobold lavaBeetle medusa razorwing shade sorcerer',
      'bloodApe chaosBeast golem iceWyrm manticore naga ogre troll wendigo',
      'demon dragon giant',
    ]);
  });
});

describe('the core heroes', () => {
  it('are forty-eight', () => {
    expect(corePack.heroes.map(({ id }) => id).sort()).toEqual(HEROES.map(([id]) => id).sort());
  });

  it.each(HEROES)('%s has the printed sheet', (id, ...sheet) => {
    const { conquest, life, fatigue, armour, speed, traits, skills, abilities } = corePack.heroes.find(
      (hero) => hero.id === id,
    );
    const lists = [
      [traits.melee, traits.ranged, traits.magic],
      [skills.fighting, skills.subterfuge, skills.wizardry],
    ].map((list) => list.join('/'));
    const written = Object.entries(abilities).map(([name, rank]) =>
      rank === 1 ? name : `${name}:${[rank].flat().join('/')}`,
    );
    expect([conquest, life, fatigue, armour, speed, ...lists, ...written].map(String)).toEqual(sheet);
  });
});

/** Price, hands, dice and what surges buy. The boar spear has the figures of the printed walking stick. */
const WEAPONS = rowsOf(`
  dagger         25  1 RY 2:damage
  sword          75  1 RG 2:damage
  axe            100 2 RG 1:damage
  boarSpear      75  2 RY 1:damage
  bow            75  2 UY 2:range  3:damage
  crossbow       150 1 UG 2:damage 3:range
  sling          100 2 UG 2:range  3:damage
  staff          150 2 WY 2:damage 2:range
  immolation     200 2 WG 2:damage 2:range
  sunburst       175 2 WG 3:damage 3:blast
  blindingLight  200 2 WY 2:damage
`);

it.each(WEAPONS)('V10.1 the shop’s %s is its printed card', (id, ...card) => {
  const { price, slot, weapon } = corePack.items.find((item) => item.id === id);
  const dice = weapon.dice.map((die) => LETTERS[die]).join('');
  const surges = weapon.surges.map(({ cost, gives }) => `${cost}:${Object.keys(gives)}`);
  expect([price, slot === 'twoHands' ? 2 : 1, dice, ...surges].map(String)).toEqual(card);
});
