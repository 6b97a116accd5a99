export const chronicle = {
  'campaign.log.joins': '<b>{who}</b> joins the party, at level {level}.',
  'campaign.log.leaves': '<b>{who}</b> leaves the party.',
  'campaign.log.advance': '<b>{who}</b> is paid an <r>advance</r> of {coins, number} coins.',
  'campaign.log.buys': '<b>{who}</b> buys: {item}, for {coins, number} coins.',
  'campaign.log.sells': '<b>{who}</b> sells: {item}, for {coins, number} coins.',
  'campaign.log.gives': '<b>{who}</b> gives <b>{other}</b>: {item}.',
  'campaign.log.drops': '<b>{who}</b> leaves behind: {item}.',
  'campaign.log.trains':
    '<b>{who}</b> <r>trains</r>, and gains a {die, select, black {black} silver {silver} other {gold}} {type, select, melee {melee} ranged {ranged} other {magic}} die for {coins, number} coins.',
  'campaign.log.sellsDie':
    '<b>{who}</b> <r>gives up</r> a {die, select, black {black} silver {silver} other {gold}} {type, select, melee {melee} ranged {ranged} other {magic}} die for {coins, number} coins.',
  'campaign.log.resurrected': '<b>{who}</b> pays {coins, number} coins and <r>comes back to life</r>.',
  'campaign.log.buried':
    '<b>{who}</b> is <r>laid to rest</r>. <b>{other}</b> takes the empty place, at level {level}.',
  'campaign.log.buriedElsewhere':
    '<b>{who}</b> has been <r>laid to rest</r> in another campaign, and leaves this party.',
  'campaign.log.startsAt': 'The party takes up the story at chapter {chapter}.',
  'campaign.log.entered':
    '<b>{who}</b> joins from a paper sheet, at level {level}, with {coins, number} coins and {items, plural, =0 {no item} one {# item} other {# items}}{fate, select, fallen {, and has yet to be brought back} other {}}.',
  'campaign.log.corrected': 'The sheet of <b>{who}</b> is corrected.',
  'campaign.log.corrects.level': 'Correction for <b>{who}</b>: level {to}, and not {from}.',
  'campaign.log.corrects.coins': 'Correction for <b>{who}</b>: {to, number} coins, and not {from, number}.',
  'campaign.log.corrects.fate': 'Correction for <b>{who}</b>: {fate, select, fallen {fallen} other {alive}}.',
  'campaign.log.corrects.die':
    'Correction for <b>{who}</b>: one {die, select, black {black} silver {silver} other {gold}} {type, select, melee {melee} ranged {ranged} other {magic}} die {change, select, added {more} other {fewer}}.',
  'campaign.log.corrects.item':
    'Correction for <b>{who}</b>: {item} is {change, select, added {added} other {struck out}}.',
  'campaign.log.recorded': 'The party plays “{title}” on cardboard.',
  'campaign.log.picks': 'The party settles on “{title}”.',
  'campaign.log.ends': 'The party ends its campaign here.',
};

export const comparisons = {
  'campaign.stands.hero':
    'Level {level}, {fate, select, buried {laid to rest} fallen {fallen} other {{coins, number} coins}}',
  'campaign.stands.campaign':
    '{count, plural, one {# scenario} other {# scenarios}} played{games, plural, =0 {} other {, one under way}}',
  'campaign.gameSetApart':
    'The file’s game under way does not match what is kept here. If you keep the newer, it becomes an ordinary saved game that pays nobody, and its scenario is still to be played.',
};

export const refusals = {
  'campaign.tooDear': 'That costs {price, number} coins, and <b>{who}</b> has {coins, number}.',
  'campaign.notInShop': 'The shop sells only basic items. Treasures are found in dungeons.',
  'campaign.notOwned': '<b>{who}</b> has no such item.',
  'campaign.notInParty': 'That hero is not in this party.',
  'campaign.armsFull': '<b>{who}</b> cannot carry any more, even across the square.',
  'campaign.overloaded':
    '<b>{who}</b> has {count} items in a pack that holds {limit}. Equip, give or get rid of some.',
  'campaign.levelTooLow': '{item} needs level {needed}, and <b>{who}</b> is level {level}.',
  'campaign.traitFull':
    '<b>{who}</b> already has {limit} {type, select, melee {melee} ranged {ranged} other {magic}} dice, the most that an attack rolls.',
  'campaign.noSuchDie':
    '<b>{who}</b> has no {die, select, black {black} silver {silver} other {gold}} {type, select, melee {melee} ranged {ranged} other {magic}} die.',
  'campaign.fallen': '<b>{who}</b> must first be brought back at the temple, or give way to a new hero.',
  'campaign.notFallen': '<b>{who}</b> is alive, and owes the temple nothing.',
  'campaign.canPay': '<b>{who}</b> has the {coins, number} coins to come back, and must pay them.',
  'campaign.buried': '<b>{who}</b> has been laid to rest.',
  'campaign.noTown':
    'There is no town between the two halves of an epic adventure. Only power dice can be bought.',
  'campaign.partyFixed': 'The same heroes must play both halves of an epic adventure.',
  'campaign.partySize': 'A party has two to four heroes.',
  'campaign.sheetTwice': 'A party has room for only one <b>{who}</b>.',
  'campaign.levelGap':
    'Levels {lowest} and {highest} are too far apart: heroes team up within one level, unless the table allows any levels.',
  'campaign.over': 'This campaign has been played to its end.',
  'campaign.away': '<b>{who}</b> is away in “{title}”. A hero is in one unfinished adventure at a time.',
  'campaign.underWay': 'The party is in a dungeon. Finish that game first, or abandon it.',
  'campaign.nothingToAdvise': 'There is nothing more that the bot would buy for <b>{who}</b>.',
  'campaign.notFinished': 'This game has no result to confirm yet.',
  'campaign.notOfCampaign': 'This game belongs to no campaign, so there is nothing to pay.',
  'campaign.unplayable': '“{title}” cannot be played with the content now in use. {problem}',
  'campaign.sealedHere':
    'The result of the game that is here has been confirmed and paid, so it cannot be replaced.',
  'campaign.otherGame': 'A campaign here depends on that game, and the file tells another story.',
  'campaign.noRoomToEquip': '{item} cannot be equipped together with: {other}.',
  'campaign.notPowerDie': 'Power dice are black, silver or gold.',
  'campaign.noFallInCamp': 'Between the halves of an epic adventure, a hero who fell is only unconscious.',
  'campaign.epicFirst': 'The second half of the epic adventure must be played first.',
  'campaign.tooManyInterludes': 'A campaign holds at most {limit} scenarios besides its chapters.',
  'campaign.pastMaximum': '<b>{who}</b> has at most {life} life and {fatigue} fatigue.',
  'campaign.nothingPicked': 'Pick the next scenario first.',
  'campaign.notOpenEnded': 'This campaign follows its own story.',
  'campaign.noSuchChapter': 'This story has {count, plural, one {only one chapter} other {only # chapters}}.',
  'campaign.noSuchCampaign': 'That campaign no longer exists.',
  'campaign.noSuchHero': 'That hero no longer exists.',
  'campaign.otherVersion': 'This was saved by another version of Oubliette, and has been left as it is.',
};
