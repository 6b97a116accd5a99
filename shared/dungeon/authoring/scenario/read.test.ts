import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../core/text.ts';
import { MAX_FILE_BYTES, MAX_PROBLEMS } from '../../../files/read-file.ts';
import { DOOR, faultsWith, KEY, read, SAMPLE, sampleText } from '../../model/scenario/testing/sample.ts';
import { describeProblem } from './read.ts';

const clean = sampleText();
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const windows1252 = (text: string): Buffer =>
  Buffer.from(text.replaceAll('’', '\x92').replaceAll('œ', '\x9c'), 'latin1');

function messages(file: string | Uint8Array): string[] {
  const { problems } = read(file);
  return problems.flatMap((problem) => LANGUAGES.map((language) => describeProblem(problem, language)));
}

describe('a file as an editor saved it', () => {
  it('reads a clean file, and fills in the defaults', () => {
    const { scenario, problems } = read(clean);
    expect(problems).toEqual([]);
    expect(scenario?.title.fr).toBe('L’œuvre de l’été');
    expect(scenario?.doors).toEqual([{ ...DOOR, kind: 'door', open: false }]);
  });

  it.each<[string, string | Uint8Array]>([
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR alone, after a comment', `// Draft\n${clean}`.replaceAll('\n', '\r')],
    ['UTF-16LE', utf16(`\ufeff${clean}`)],
    ['UTF-16BE', utf16(`\ufeff${clean}`).swap16()],
    ['UTF-16 with no BOM', utf16(clean)],
    ['Windows-1252', windows1252(clean)],
    ['decomposed accents', clean.normalize('NFD')],
    ['comments', `// Draft\n${clean.replace('"id"', '/* stable */ "id"')} // End`],
    ['trailing commas', clean.replace(/(\n *[\]}])/g, ',$1')],
  ])('reads %s like a clean file', (_, file) => {
    expect(read(file)).toEqual(read(clean));
  });

  it('counts the same lines in every encoding', () => {
    const broken = clean.replace('"licence"', '"license"');
    expect(messages(utf16(`\ufeff${broken.replaceAll('\n', '\r\n')}`))).toEqual(messages(broken));
  });
});

describe('the place and the cause, in both languages', () => {
  it('of a syntax error', () => {
    expect(messages(clean.replace('"sample",', '"sample"'))).toEqual([
      'Line 4, column 3: A comma is missing before this.',
      'Ligne 4, colonne 3\u00a0: Il manque une virgule juste avant.',
    ]);
  });

  it('of a misspelt key, with no second message for the key that it leaves missing', () => {
    expect(messages(clean.replace('"licence"', '"license"'))).toEqual([
      'Line 10, column 3 (license): Unknown key “license”. Did you mean “licence”?',
      'Ligne 10, colonne 3 (license)\u00a0: Clé inconnue\u00a0: «\u00a0license\u00a0». Vouliez-vous dire «\u00a0licence\u00a0»\u00a0?',
    ]);
  });

  it('of one wrong character in the floor', () => {
    const file = clean.replace('aaaabbbb', 'aaaabxbb');
    const [problem] = read(file).problems;
    const { line = 0, column = 0 } = problem?.position ?? {};
    expect(file.split('\n')[line - 1]?.[column - 1]).toBe('x');
    expect(messages(file)).toEqual([
      expect.stringContaining('(floor[1]): The character “x” at [5, 1]'),
      expect.stringContaining('Le caractère «\u00a0x\u00a0» en [5, 1]'),
    ]);
  });

  it('never passes on a character that would steer a terminal', () => {
    const [message] = messages(sampleText({ '\u001b[2J': 1 }));
    expect(message).toContain('\\u{1b}[2J');
    expect(message).not.toContain('\u001b');
  });
});

describe('a file that is refused', () => {
  const damaged = Buffer.concat([Buffer.from(clean), Buffer.from([0x2f, 0x2f, 0xe9, 0x0a])]);

  it.each<[string, string | Uint8Array]>([
    ['empty', ' \n// Nothing yet\n'],
    ['tooLarge', new Uint8Array(MAX_FILE_BYTES + 1)],
    ['notText', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
    ['mixedEncoding', damaged],
    ['tooDeep', '['.repeat(100_000)],
    ['tooManyValues', `[${'0,'.repeat(500_001)}]`],
    ['cutOff', clean.slice(0, -2)],
    ['cutOff', clean.slice(0, clean.indexOf('Sample') + 3)],
    ['wrongQuotes', clean.replace('"id"', '“id”')],
    ['unclosedText', clean.replace('"sample",', '"sample,')],
    ['badEscape', clean.replace('Tests', 'C:\\maps')],
    ['missingColon', clean.replace('"id":', '"id"')],
    ['trailingText', `${clean}\n}`],
    ['unexpected', clean.replace('true', 'True')],
    ['duplicateKey', clean.replace('"id"', '"id": "other", "id"')],
    ['otherKind', '{"name": "oubliette", "scripts": {}}'],
    ['otherKind', '[1, 2]'],
    ['newerFormat', sampleText({ formatVersion: 3, weather: 'rain' })],
  ])('gives the one cause %s', (code, file) => {
    const { scenario, problems } = read(file);
    expect(scenario).toBeNull();
    expect(problems.map(({ cause }) => cause.code)).toEqual([code]);
  });

  it.each<[string, object]>([
    ['missingKey at ', { author: undefined }],
    ['wrongType at minutes', { minutes: '10' }],
    ['tooSmall at objectives', { objectives: [] }],
    ['tooBig at levels.max', { levels: { min: 1, max: 7 } }],
    ['badId at id', { id: 'mon donjon' }],
    ['badId at bosses.le chef', { bosses: { 'le chef': SAMPLE.bosses.chief } }],
    ['badIcon at icon', { icon: 'Old Key' }],
    ['badColour at keys[0].colour', { keys: [{ ...KEY, colour: 'red' }] }],
    ['emptyText at title', { title: {} }],
    ['unknownValue at doors[0].kind', { doors: [{ ...DOOR, kind: 'hidden' }] }],
    ['unknownValue at treasure[0].kind', { treasure: [{ kind: 'coins', at: [2, 0] }] }],
    ['unknownKey at treasure[0].key', { treasure: [{ kind: 'gold', at: [2, 0], key: 'iron' }] }],
  ])('reports %s', (fault, changes) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });

  it('stops listing after the limit, and says so', () => {
    const faults = faultsWith({ decor: Array(500).fill({ kind: 'bones', at: [40, 40] }) });
    expect(faults).toHaveLength(MAX_PROBLEMS + 1);
    expect(faults.at(-1)).toBe('tooManyProblems at ');
  });
});

describe('any damage', () => {
  function expectAnAnswer(file: string): void {
    const { scenario, problems } = read(file);
    expect(scenario === null).toBe(problems.some(({ severity }) => severity === 'error'));
  }

  it('to the text gives a scenario or an error, and never throws', () => {
    const edit = [fc.nat(clean.length), fc.nat(8), fc.string({ maxLength: 3 })] as const;
    fc.assert(
      fc.property(...edit, (at, cut, added) =>
        expectAnAnswer(clean.slice(0, at) + added + clean.slice(at + cut)),
      ),
      { numRuns: 500 },
    );
  });

  it('to a value gives a scenario or an error, and never throws', () => {
    const key = fc.constantFrom(...Object.keys(SAMPLE));
    fc.assert(
      fc.property(key, fc.jsonValue(), (name, value) => expectAnAnswer(sampleText({ [name]: value }))),
      { numRuns: 500 },
    );
  });
});
