import { describe, expect, it } from 'vitest';
import { treasureDeck } from '../../rules/explore/loot.ts';
import { corePack } from './core-pack.ts';
import { cacheNamed } from './treasure-decks.ts';

/** Source, name, kind, hands, dice, what it always gives, what surges buy, and the off-hand bonus. */
const CARDS = `
copper | Bone Blade | melee | 1 | RG |  | 1* +1 dmg | +1 dmg
copper | Dragontooth Hammer | melee | 2 | RG | Pierce 2 | 1* +1 dmg |
copper | Knuckle Dagger | melee | 1 | RY | Bleed | 1* +1 dmg | +1 surge
copper | Shillelagh | melee | 2 | RY | Reach | 1* +1 dmg; 2* +3 dmg |
copper | Mace of Aver | melee | 2 | RG | Knockback | 1* +1 dmg |
copper | Shadowblade | melee, cursed | 1 | RG |  | 2* +3 dmg; 3* OL −1 threat | +2 dmg
copper | Leviathan | melee | 2 | RGG |  | 1* +1 dmg |
copper | Dwarven Fire Bombs | ranged | 1 | UG |  | 1* +1 dmg; 2* +1 range |
copper | Great Bow | ranged | 2 | UY | Pierce 2 | 1* +1 range; 2* +1 dmg |
copper | Axe of Returning | ranged | 1 | UY | Daze | 1* +1 dmg; 2* +1 range |
copper | Magic Bow | ranged | 2 | UG | Sorcery 1 | 1* +1 range; 2* +1 dmg |
copper | Backbiter | ranged, cursed | 2 | UG |  | 1* +1 dmg; 1* +1 range |
copper | Falcon’s Claw | ranged | 1 | UY | Web | 1* +1 dmg; 2* +1 range |
copper | Ripper | ranged | 1 | UGY | Pierce 2 |  |
copper | Bane | magic, rune | 2 | WG |  | 2* Blast 1 |
copper | Crystalize | magic, rune | 2 | WG |  | 1* Pierce 2 |
copper | Staff of Punishment | magic | 2 | WG |  | 1* +1 dmg; 1* +1 range |
copper | Cone of Fire | magic, rune | 2 | WY | Breath | 1* +1 dmg; 2* Burn |
copper | Staff of the Grave | magic, cursed | 2 | WG |  | 2* +3 dmg; 2* +3 range |
copper | Screaming Eagle Staff | magic | 2 | WY | Breath | 2* +1 dmg |
copper | Cloak of Deception | armour |  |  | +1 armour |  |
copper | Plate Mail | armour |  |  | +3 armour |  |
copper | Heavy Leather Armor | armour |  |  | +2 armour |  |
copper | Elven Robe | armour |  |  |  |  |
copper | Crystal Shield ×2 | shield | 1 |  | Shield 2 |  |
copper | Skull Shield | shield, cursed | 1 |  | Shield 2 |  |
copper | Belt of Strength | other |  |  |  |  |
copper | Crystal of Tival ×2 | other |  |  |  |  |
copper | Mana Weave | other, rune |  |  |  |  |
copper | Archer’s Charm | other |  |  |  |  |
copper | Gauntlets of Power | other |  |  |  | 2* regain 1 fatigue |
copper | Pack of Holding | other |  |  |  |  |
silver | Grinding Axe | melee | 2 | RGG | +1 surge | 1* +1 dmg; 1* Pierce 2 |
silver | Serpent Blade | melee | 1 | RGG |  | 1* +1 dmg | +2 dmg
silver | Barbed Dagger | melee | 1 | RGY | Bleed | 1* +1 dmg | +2 surges
silver | Bo Stick | melee | 2 | RGY | Reach, +1 surge | 1* +1 dmg; 2* +3 dmg |
silver | Mace of Kellos | melee | 2 | RGG | Knockback, +1 surge | 1* +1 dmg; 1* Knockback 1 space further |
silver | Lifedrinker | melee | 2 | RGG |  | 1* +1 dmg |
silver | Bow of Bone | ranged | 2 | UGY | Pierce 3 | 1* +1 range; 1* +1 dmg |
silver | Flying Death | ranged | 1 | UGY |  | 1* +1 dmg; 2* +3 dmg; 2* +1 range |
silver | Scythe of Reaping | ranged | 2 | UGG | Sorcery 2 | 1* +1 range; 1* +1 dmg |
silver | Skullcracker | ranged | 1 | UYY | Daze | 1* +1 dmg; 1* +1 range; 2* +1 daze token |
silver | Black Widow’s Web | ranged | 2 | UYY | Web | 1* +1 dmg; 1* +1 range; 2* +1 web token |
silver | Bow of the Hawk | ranged | 2 | UGGY | Pierce 3 |  |
silver | Drain Life | magic, rune | 2 | WGY | Pierce 2 | 1* Pierce 2; 1* +1 dmg |
silver | Ice Storm | magic, rune | 2 | WGG | Blast 1 | 2* Blast 1 |
silver | Petrify | magic, rune | 2 | WYY | Dazzle | 1* +1 dmg; 2* +1 stun token |
silver | Staff of Fire | magic | 2 | WGY | +2 surges | 1* +1 dmg; 1* +1 range |
silver | Dragon’s Breath | magic, rune | 2 | WYY | Breath, Burn | 1* +1 dmg; 2* +1 burn token |
silver | Cloak of Mists | armour |  |  | +1 armour |  |
silver | Golden Armor | armour |  |  | +3 armour |  |
silver | Enchanted Breastplate | armour |  |  | +2 armour |  |
silver | Robe of Kellos | armour |  |  | +1 armour |  |
silver | Shield of Light | shield | 1 |  | Shield 3 |  |
silver | Mirror Shield | shield | 1 |  | Shield 2 |  |
silver | Amulet of Healing | other |  |  |  |  |
silver | Flute of Repose | other |  |  |  |  |
silver | Scorpion Helmet | other |  |  |  |  |
silver | Bracers of Might | other |  |  |  |  |
silver | Aldar’s Mirror | other |  |  |  |  |
silver | Bottle Imp | other, cursed |  |  |  |  |
silver | Ring of Freedom | other |  |  |  |  |
silver | Beastman Fetish | other |  |  |  |  |
gold | Frost Axe | melee | 2 | RGGY | +2 surges | 1* +1 dmg; 1* Pierce 3 |
gold | Rage Blade | melee | 1 | RGGY |  | 1* +2 dmg | +2 dmg
gold | Bloody Dagger | melee | 1 | RGYY | Bleed | 1* +2 dmg | Bleed
gold | Longspear | melee | 2 | RGYY | Reach, +2 surges | 1* +2 dmg |
gold | Hammer of Doom | melee | 2 | RGGY | Knockback, +2 surges | 1* +1 dmg; 1* Knockback 2 spaces further |
gold | Stone Cutter | melee | 2 | RGGYY |  | 1* +2 dmg; 2* +5 dmg |
gold | Elven Bow | ranged | 2 | UGYY | Pierce 4 | 1* +2 range; 1* +1 dmg |
gold | Scarab of Death | ranged | 1 | UGGY |  | 1* +2 dmg; 1* +1 range |
gold | Sorcerous Orb | ranged | 2 | UGGY | Sorcery 3 | 1* +2 range; 1* +1 dmg |
gold | Spirit Spear | ranged | 1 | UGYY |  | 1* +1 dmg |
gold | Curse of Rot | magic, rune | 2 | WGGY | Pierce 4 | 1* both +1 dmg and Pierce 1 |
gold | Flame Strike | magic, rune | 2 | WGGY | Blast 2, Burn | 2* Blast 1; 2* +1 burn token |
gold | Staff of Knowledge | magic | 2 | WGYY | +2 surges | 1* +1 dmg; 1* +1 range; 1* OL −1 threat |
gold | Word of Vaal | magic, rune | 2 | WGYY | Dazzle | 1* +1 dmg |
gold | Star of Kellos | magic, rune | 1 | WGGY |  | 1* +1 dmg; 1* +1 range |
gold | Dragon Scale Mail | armour |  |  | +4 armour |  |
gold | Elven Cloak | armour |  |  | +2 armour |  |
gold | Mithril Breastplate | armour |  |  | +3 armour |  |
gold | Robe of Shadows | armour |  |  | +1 armour |  |
gold | Red Plate of Kellos | armour |  |  | +3 armour |  |
gold | Shield of the Warrior | shield | 1 |  | Shield 4 |  |
gold | Deflect | other |  |  | Fear 1 |  |
gold | Jinn’s Lamp | other |  |  |  |  |
gold | Ring of the Arcane | other |  |  |  |  |
gold | Sheath of Might | other |  |  |  |  |
gold | Bracers of Accuracy | other |  |  |  |  |
gold | The Knight’s Ring | other |  |  | +1 armour |  |
shop | Throwing Knife | ranged | 1 | UY |  | 3* +1 range; 2* +1 dmg |
shop | Walking Stick | melee | 2 | RY | Reach | 1* +1 dmg |
shop | Hammer | melee | 2 | RG | Knockback | 2* +1 dmg |
shop | Morning Star | melee | 1 | RYY |  | 3* +1 dmg | +1 dmg, +1 surge
shop | Ring of Protection | other |  |  | +1 armour |  |
relic | Blade of Light | melee | 1 | RGGYY |  | 1* +1 dmg; 1* Pierce 10 |
relic | Soulbiter | ranged | 1 | UGGYY |  | 2* dmg × 2 |
relic | Icetooth | melee | 2 | RGGYY | Reach, Sweep | 1* +1 dmg |
relic | Trueshot | ranged | 2 | UGGYY | Pierce 5 | 1* +2 dmg |
relic | Rune Plate | armour |  |  | +4 armour |  |
relic | The Cloak of Time and Space | armour |  |  | +3 armour |  |
relic | Armor of the Elder Kings | armour |  |  | +3 armour |  |
darkRelic | The Black Ring | melee | 2 | R |  |  |
`
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()));

/** These have tests of their own, in `rules/powers/items.test.ts`. */
const TESTED_IN_PLAY = ['fork', 'nova', 'unerring', 'unwieldy'];
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

function written(ranks: Record<string, number> = {}, token = ''): string[] {
  const words = {
    damage: (rank) => `+${rank} dmg`,
    range: (rank) => `+${rank} range`,
    surges: (rank) => `+${rank} surge${rank > 1 ? 's' : ''}`,
    doubleDamage: () => 'dmg × 2',
    threatDrain: (rank) => `OL −${rank} threat`,
    extraToken: (rank) => `+${rank} ${token} token`,
    shove: (rank) => `Knockback ${rank} space${rank > 1 ? 's' : ''} further`,
  };
  const isRanked = (id: string): boolean => ['pierce', 'sorcery', 'blast', 'fear'].includes(id);
  return Object.entries(ranks)
    .filter(([id]) => !TESTED_IN_PLAY.includes(id))
    .map(([id, rank]) => words[id]?.(rank) ?? capitalised(id) + (isRanked(id) ? ` ${rank}` : ''));
}

function asRow({ source, name, copies, slot, weapon, rune, cursed, armour, shield, abilities }): string[] {
  const token = weapon?.abilities.dazzle
    ? 'stun'
    : ['daze', 'web', 'burn'].find((id) => weapon?.abilities[id]);
  const bought = (gives): string => {
    const parts = written(gives, token);
    return parts.length > 1 ? `both ${parts.join(' and ')}` : parts[0];
  };
  const fixed = [
    armour && `+${armour} armour`,
    shield && `Shield ${shield}`,
    ...written(weapon?.abilities ?? abilities),
  ];
  return [
    source,
    name.en + (copies ? ` ×${copies}` : ''),
    [weapon?.type ?? (shield ? 'shield' : slot), rune && 'rune', cursed && 'cursed']
      .filter(Boolean)
      .join(', '),
    { oneHand: '1', twoHands: '2' }[slot] ?? '',
    weapon?.dice.map((die) => (die === 'blue' ? 'U' : die[0].toUpperCase())).join('') ?? '',
    fixed.filter(Boolean).join(', '),
    weapon?.surges.map(({ cost, gives }) => `${cost}* ${bought(gives)}`).join('; ') ?? '',
    written(weapon?.offHand).join(', '),
  ];
}

describe('B2.14 the box’s cards', () => {
  it.each(CARDS)('%s: %s has the printed figures', (...row) => {
    const item = corePack.items.find(({ name }) => name.en === row[1].replace(/ ×\d$/, ''));
    const shown = asRow(item);
    // The surges of an item that is no weapon are a power's cost.
    expect(shown).toEqual(item.weapon ? row : row.with(6, ''));
  });

  it('have these prices in the shop', () => {
    const ids =
      'ghostArmor sling throwingKnife walkingStick tunic ringOfProtection wizardsRobe curseDoll hammer morningStar removeCurse';
    const prices = ids.split(' ').map((id) => corePack.items.find((item) => item.id === id).price);
    expect(prices).toEqual([150, 100, 50, 75, 50, 250, 75, 200, 100, 75, 500]);
  });

  it.each([
    [1, 41, [0, 0, 0, 0, 0, 50, 50]],
    [3, 37, [50, 50, 50, 50, 50, 100]],
    [5, 32, [150, 150, 150, 150, 150]],
  ])('V6.5 at level %i leave a deck of %i, with its caches', (level, size, coins) => {
    const deck = treasureDeck(corePack, level, true);
    const caches = deck.flatMap((id) => cacheNamed(id) ?? []);
    expect(deck).toHaveLength(size);
    expect(caches.map((cache) => cache.coins).sort((a, b) => a - b)).toEqual(coins);
    expect(new Set(caches.flatMap(({ potion }) => potion ?? [])).size).toBe(5);
    expect(treasureDeck(corePack, level).filter((id) => deck.includes(id))).toEqual([]);
  });
});
