export const fileCause = {
  empty: 'The file is empty.',
  tooLarge: 'The file is larger than the limit of {megabytes} MB.',
  notText: 'This is not a text file. Choose a JSON file saved as UTF-8.',
  mixedEncoding: 'The file is UTF-8 but for this character. Type it again and save as UTF-8.',
  tooDeep: 'Brackets are nested more than {limit} deep.',
  tooManyValues: 'The file holds more than {limit, number} values.',
  cutOff: 'The file ends too soon: it was cut off, or a closing bracket is missing.',
  wrongQuotes: 'Keys and text go between straight double quotes ("), but here is {found}.',
  unclosedText: 'This text has no closing quote on its line. Write \\n for a line break.',
  badEscape:
    'This text holds a stray backslash or a control character. Write \\\\ for a backslash and \\t for a tab.',
  missingComma: 'A comma is missing before this.',
  missingColon: 'A colon is missing before this.',
  trailingText: 'Something follows the last closing bracket.',
  unexpected: 'This is not valid JSON: “{found}” is not expected here.',
  duplicateKey: 'The key “{name}” is already given on line {line}. Keep one of the two.',
  otherKind: 'This file is not {kind}.',
  newerFormat:
    'The file is in format {found}, newer than format {known}, which this version reads. Update Oubliette.',
  unknownKey: 'Unknown key “{name}”.',
  unknownValue: 'Unknown value “{name}”.',
  suggestion: 'Did you mean “{name}”?',
  choices: 'Choose from: {names}.',
  missingKey: 'The key “{name}” is missing.',
  wrongType:
    'Expected {expected, select, string {text in quotes} int {a whole number} number {a number} boolean {true or false} array {a list in square brackets} object {keys and values in braces} other {another kind of value}}, but found {found}.',
  tooSmall:
    '{origin, select, array {This list needs at least {limit, plural, one {# entry} other {# entries}}} string {This text cannot be empty} other {This number must be at least {limit}}}.',
  tooBig:
    '{origin, select, array {This list may have at most {limit} entries} string {This text may have at most {limit} characters} other {This number must be at most {limit}}}.',
  badId:
    '“{found}” cannot be an id. Use up to 64 unaccented letters, digits, - and _, starting with a letter or a digit.',
  badColour: '“{found}” is not a colour. Write six hexadecimal digits, as in #c08a3e.',
  badIcon: '“{found}” is not an icon’s name. Write it as on game-icons.net, in lower case with hyphens.',
  badRank:
    '{found} is not a rank. Write a whole number (1 if the ability takes none), or one for each tier, as in [2, 3, 4].',
  emptyText: 'Give this text in at least one language, under "en" or "fr".',
  invalid: '{found} is not allowed here.',
  tooManyProblems: 'There are too many problems to list them all.',
};
