export const messages = {
  'relic.guide.headStart':
    'To keep this game short, <b>{who}</b> starts at level {level}, with 12 Life, 6 influence, a trophy, 2 completed missions and the mission <b>{card}</b>.',
  'relic.guide.move.hunt':
    'Be the first to reach the <b>centre</b>. Its Guardian wants a <b>relic</b>, which costs 3 completed missions. You have 2, and one more win finishes your third. Every turn starts with a roll.',
  'relic.guide.move.corner':
    'You have a relic. Now end a move on a <b>corner</b> of the Outer ring, where a bridge leads inwards. A card from your hand can stand for the die: each says where it would take you.',
  'relic.guide.move.guardian':
    'You are on the Middle ring. Make for the <b>Guardian</b>, at its top. You need not stop there: one more point of movement takes you inside.',
  'relic.guide.destination.hunt':
    'You move by the whole die, either way round, and Wren may go 1 further. Each coloured mark on a space draws a <b>Threat</b> card. Click a lit space that has one.',
  'relic.guide.destination.corner':
    'Take a <b>corner</b> if one is lit. If not, any space will do, and each win brings you nearer a level.',
  'relic.guide.destination.guardian':
    'Take the <b>Threshold</b> if it is lit. If not, stay on the Middle ring and try again next turn.',
  'relic.guide.path':
    'Here there is no die and no way back: one space a turn, each with a test. A failure hurts, but does not stop you.',
  'relic.guide.threshold':
    'The Threshold carries you on, and skips one test for each of: level 8, 2 relics, and paying 8 influence.',
  'relic.guide.enemies':
    'Enemies that share an attribute fight as one. You must fight them all, unless an ability lets you evade. Fight: you need the trophies.',
  'relic.guide.battle':
    'Each side adds a die to its attribute, and the higher total wins. The panel gives your odds and what each outcome brings.',
  'relic.guide.dice':
    'The enemy has rolled. Roll too, or spend a <b>Power card</b> as the die that it shows. Keep your cards while the odds are good.',
  'relic.guide.explode': 'In a battle or a test, each 6 adds another die.',
  'relic.guide.test':
    'A <b>test</b> has no opponent: your die and your attribute must reach the target. The panel says what is at stake.',
  'relic.guide.trophies':
    'Beaten enemies are <b>trophies</b>. Every 6 points buy a level, which raises an attribute. Any points over are lost.',
  'relic.guide.missions': 'That makes 3 completed missions. Trade them for a <b>relic</b>.',
  'relic.guide.relic': 'Either relic will take you past the Guardian. Keep the one whose power you prefer.',
  'relic.guide.noMission': 'A mission costs nothing, and pays as soon as its goal is met. Always take one.',
  'relic.guide.cross':
    'A corner leads to the <b>Middle ring</b>, whose enemies come in greater numbers. Cross once you hold a relic.',
  'relic.guide.healing':
    '<b>Influence</b> is money, and each corner sells something. Keep 3 for the crossing.',
  'relic.guide.powerShop':
    '<b>Influence</b> is money. A Power card can be played for its text, or as a die. Keep 3 influence if you have yet to cross.',
  'relic.guide.wargearShop':
    '<b>Influence</b> is money. Wargear stays with you, and its bonuses are added for you. Keep 3 influence for the crossing.',
  'relic.guide.limit': 'At the end of a turn, you discard what you hold over your limits.',
  'relic.guide.endTurn':
    'Your rival plays next. The chronicle sums up each of its turns, and the bar on each plate shows who is ahead.',
  'relic.guide.other':
    'The panel says where this question comes from and what each answer brings. The star marks a sound one.',
};
