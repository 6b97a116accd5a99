export const name = 'a pack for Relic';

export const causes = {
  unknown:
    'There is no {kind, select, space {space} start {Outer or Middle space} deck {deck} affiliation {affiliation} asset {asset} sheets {sheet} scenarios {scenario} other {card}} “{name}”.',
  twice: 'Two entries have the id “{name}”.',
  reserved: 'The id “{name}” is reserved. Choose another.',
  unknownIcon: 'There is no icon “{name}”, so a die is drawn instead.',
  wrongDeck: 'This deck holds only these types of card: {types}.',
  unplayable:
    '{type, select, enemy {An enemy needs an attribute and a value} agent {An agent needs a value} asset {An asset needs either lasting traits and no charges, or charges and something to spend them on} power {A Power card needs a die from 1 to 6, and an effect or a bonus} corruption {A Corruption card needs an activation number, and an effect or a trait} mission {A mission needs a goal and a reward} champion {A Champion needs an affiliation and a trait} other {This card needs an effect}}.',
  fightOutsideScenario: 'Only a scenario can start a battle. Make this card an enemy instead.',
  attributes:
    '{role, select, nemesis {A nemesis has one attribute from 1 to 12, and 0 in the others} other {A character has each attribute from 1 to 12}}.',
  noWin: 'No outcome of this confrontation wins the game.',
  fewSheets:
    'A full table needs at least {least} {role, select, nemesis {nemesis} other {character}} sheets.',
  noScenario: 'At least one scenario must remain.',
  noRelic: 'At least one relic of the base game must remain, or nobody can pass the Guardian.',
  itemGone: '{name} starts with “{item}”, which is no longer an asset in the game.',
};
