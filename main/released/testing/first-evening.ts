import { readFileSync } from 'node:fs';
import { blankCampaign, blankScenario } from '../../../shared/dungeon/authoring/editor/draft.ts';
import { NO_CORRECTIONS } from '../../../shared/dungeon/authoring/import/corrections.ts';
import { DEFAULT_OPTIONS, NO_BOTS } from '../../../shared/dungeon/model/setup.ts';
import { picture, uvtt } from '../../features/dungeon/import/testing/maps.ts';
import type { Step } from './replay.ts';

// The script that `npm run fixtures` records. It starts from an empty profile, calls every route of the
// socket, and leaves one of each thing that a profile can hold.

export const ask = (route: string, payload: object = {}, more: Partial<Step> = {}): Step => ({
  screen: 'host',
  route,
  payload,
  ...more,
});

export const play = (command: unknown, more: Partial<Step> = {}): Step =>
  ask('table.command', { revision: '$revision', command }, more);

const bytes = (content: string | Buffer) => ({ $bytes: Buffer.from(content).toString('base64') });
const times = (count: number, step: Step): Step[] => Array.from({ length: count }, () => step);
const shipped = (name: string) => JSON.parse(readFileSync(`maps/${name}.scenario.json`, 'utf8'));
const TABLE = { options: DEFAULT_OPTIONS, bots: NO_BOTS };

function packs(): Step[] {
  const pack = readFileSync('shared/dungeon/authoring/packs/example.pack.json', 'utf8');
  const { id } = JSON.parse(pack);
  const add = ask('packs.add', { bytes: bytes(pack) }, { same: ['added'] });
  return [
    ask('content.get'),
    add,
    ask('packs.remove', { id }),
    add,
    ask('packs.enable', { id, enabled: false }),
    ask('packs.enable', { id, enabled: true }),
    ask('packs.list', {}, { same: ['*.id', '*.enabled', '*.counts.heroes'] }),
  ];
}

function library(): Step[] {
  const own = { ...shipped('tutorial'), id: 'own-cellar', tutorial: undefined, cover: '$cover' };
  const map = JSON.stringify(uvtt(undefined, { image: picture().toString('base64') }));
  const source = { kind: 'scenario', id: 'own-cellar' };
  const install = (scenario: object) =>
    ask('library.install', { source: { scenario } }, { same: ['outcome'] });
  return [
    ask('pictures.add', { bytes: bytes(picture(8)) }, { keep: { cover: 'picture.hash' } }),
    ask('pictures.get', { hash: '$cover', side: 32 }),
    install(own),
    install({ ...own, version: '2.0' }),
    ask('library.confirm', { keepBoth: false }, { same: ['outcome'] }),
    ask('library.export', { source, format: 'bundle' }, { keep: { bundle: 'file.bytes' } }),
    ask('library.remove', source),
    ask('library.open', { name: 'cellar.oubliette', bytes: '$bundle' }, { same: ['outcome'] }),
    ask('library.open', { name: 'crypt.dd2vtt', bytes: bytes(map) }, { same: ['outcome'] }),
    ask('import.preview', NO_CORRECTIONS, { keep: { imported: 'scenario' }, same: ['format'] }),
    ask('import.picture'),
    ask('import.keepPicture'),
    ask('editor.create', { scenario: '$imported' }, { keep: { pictureDraft: 'id' } }),
    ask('library.generate', { seed: 7, size: 24, outdoor: true, level: 2 }, { keep: { wilds: '' } }),
    ask('editor.create', { scenario: '$wilds' }, { keep: { wildsDraft: 'id' } }),
    ask('library.scenario', { id: 'own-cellar' }),
    ask('library.list'),
    ask('scenarios.list'),
  ];
}

function drafts(): Step[] {
  const blank = blankScenario('begun', false, 'fr');
  return [
    ask('editor.create', { scenario: blank }, { same: ['id'] }),
    ask('editor.save', { scenario: { ...blank, author: 'Łódź <b>' } }),
    ask('editor.create', { campaign: blankCampaign('saga', 'en') }, { same: ['id'] }),
    ask('editor.create', { scenario: blankScenario('dropped', true, 'en') }),
    ask('editor.delete', { id: 'dropped' }),
    ask('editor.get', { id: 'begun' }),
    ask('editor.list'),
    ask(
      'editor.play',
      { scenario: '$wilds', heroes: 2, level: 2, bots: NO_BOTS },
      { keep: { trial: 'saveId' } },
    ),
    ask('table.close'),
    ask('saves.delete', { id: '$trial' }),
    ask(
      'playtest.start',
      { scenario: shipped('tutorial'), games: 1, level: 1, overlord: 'easy' },
      { keep: { run: 'id' } },
    ),
    ask('playtest.progress', { id: '$run' }),
    ask('playtest.cancel', { id: '$run' }),
  ];
}

const AT = { id: '$campaign', revision: '$campaignRevision' };
const change = (route: string, payload: object = {}): Step =>
  ask(route, { ...AT, ...payload }, { keep: { campaignRevision: 'revision' } });

function found(kind: string, id: string, sheets: string[], keep: Record<string, string> = {}): Step {
  const members = sheets.map((sheet) => ({ sheet, player: sheet === sheets[0] ? 'Anaïs' : null }));
  const kept = {
    campaign: 'campaign.id',
    campaignRevision: 'revision',
    first: 'heroes.0.id',
    second: 'heroes.1.id',
  };
  return ask(
    'campaign.create',
    { source: { kind, id }, name: null, members, mixedLevels: false },
    { keep: { ...kept, ...keep } },
  );
}

function playToEnd(winner: string, fallen: string[], gameName: string): Step[] {
  return [
    ask('campaign.setOut', { ...AT, ...TABLE, botsShop: true }, { keep: { [gameName]: 'saveId' } }),
    ...fallen.flatMap((figureId) =>
      ['coins', 'life'].map((stat) => play({ type: 'referee.setStat', figureId, stat, value: 0 })),
    ),
    play({ type: 'referee.endGame', winner }),
    ask('campaign.payout', { saveId: `$${gameName}` }, { same: ['next'] }),
    ask(
      'campaign.confirm',
      { saveId: `$${gameName}`, revision: '$revision' },
      { keep: { campaignRevision: 'revision' } },
    ),
  ];
}

function campaigns(): Step[] {
  const exportAndImport = (kind: string, id: string): Step[] => [
    ask('archive.export', { kind, id }, { keep: { archive: 'bytes' } }),
    ask('archive.import', { bytes: '$archive', onClash: 'ask' }, { same: ['outcome', 'kind'] }),
  ];
  return [
    found('scenario', 'drowned-bell', ['mordrog', 'landrec']),
    ask('campaign.delete', { id: '$campaign' }),
    ask('roster.delete', { id: '$first' }),
    ask('roster.rename', { id: '$second', player: 'Zoë' }),

    found('scenario', 'own-cellar', ['mordrog', 'landrec'], { ended: 'campaign.id' }),
    ...playToEnd('heroes', [], 'sealedGame'),

    found('campaign', 'borrowed-fire', ['mordrog', 'landrec'], { inTown: 'campaign.id' }),
    change('campaign.regroup', {
      name: 'Les Jeudis',
      members: [{ id: '$first' }, { id: '$second' }],
      mixedLevels: false,
    }),
    change('campaign.act', { heroId: '$first', deed: { kind: 'buy', item: 'axe' } }),
    change('campaign.shop', { heroIds: ['$second'] }),
    change('campaign.undo'),
    ...playToEnd('overlord', ['landrec'], 'lostChapter'),
    change('campaign.succeed', { heroId: '$second', sheet: 'corbin' }),
    ...playToEnd('heroes', [], 'firstChapter'),
    ...exportAndImport('campaign', '$campaign'),
    ...exportAndImport('game', '$firstChapter'),
    ...exportAndImport('hero', '$first'),
    ask('archive.import', { bytes: '$archive', onClash: 'replace' }, { same: ['outcome'] }),
    ask('archive.import', { bytes: '$archive', onClash: 'copy' }, { same: ['outcome'] }),

    found('campaign', 'stolen-moon', ['mordrog', 'landrec'], { inCamp: 'campaign.id' }),
    ...playToEnd('heroes', ['landrec'], 'firstHalf'),
    ask('campaign.get', { id: '$campaign' }),
    ask('campaign.list'),
    ask('campaign.begun'),
    ask('campaign.games'),
  ];
}

function join(name: string, roles: string[]): Step[] {
  return [
    ask('app.start', {}, { screen: name, same: ['protocol', 'screen'] }),
    ask('guest.ask', { name, roles }, { screen: name, keep: { [`token${name}`]: 'token' } }),
    ask('company.seat', { id: `$guest:${name}`, roles }),
  ];
}

function relic(): Step[] {
  const seats = ['character', 'character', 'nemesis'].map((role) => ({ role, bot: false }));
  const options = { nemesis: true, halls: true, sanctuary: false };
  return [
    ask('relic.catalogue'),
    ask('relic.create', { seats, options, scenario: null }, { keep: { relicGame: 'saveId' } }),
    ask('company.invite', { address: '127.0.0.1' }),
    ...join('Eve', ['0', '1', '2']),
    ...times(40, play('$offer', { screen: 'Eve' })),
    play({ type: 'setBot', who: 2, bot: false }, { mayBeIllegal: true }),
  ];
}

const HERO = { figureId: 'mordrog' };
const CELL = 0;

/** One of each of the dungeon's commands. */
const COMMANDS: Record<string, object> = {
  activate: HERO,
  declare: { action: 'run' },
  move: { declare: 'run', path: [{ cell: CELL }] },
  attack: { target: CELL, weapon: null, area: 'blast', swoop: true },
  door: { door: 0, open: true },
  chest: {},
  order: { order: 'guard', ally: 'landrec' },
  give: { slot: 9, ally: 'landrec' },
  freeFromWeb: { ally: 'landrec' },
  drink: { slot: 9 },
  buyMovement: {},
  look: {},
  lever: { at: CELL },
  equip: { slot: 9, equipped: true },
  drop: { slot: 9 },
  swapOrder: { ...HERO, order: 'dodge' },
  bossAim: {},
  playFeat: { feat: 'none' },
  useAbility: { ability: 'blast' },
  release: HERO,
  choose: { choice: 0 },
  reroll: { dice: [0] },
  faces: { faces: [0] },
  setGuardMode: { ...HERO, mode: 'step' },
  setFeatsAsked: { ...HERO, asked: true },
  setOptions: { options: DEFAULT_OPTIONS },
  setBots: { bots: NO_BOTS },
  endTurn: {},
  endOverlordTurn: {},
  lend: { what: 'monster', strength: 'hard' },
  'referee.moveFigure': { ...HERO, to: { cell: CELL } },
  'referee.addMonster': { kind: 'skeleton', master: true, at: CELL },
  'referee.addHero': { hero: 'corbin', at: CELL },
  'referee.removeFigure': { figureId: 'nobody' },
  'referee.setStat': { ...HERO, stat: 'coins', value: 50 },
  'referee.setToken': { ...HERO, token: 'burn', value: 1 },
  'referee.setThreat': { value: 3 },
  'referee.giveItem': { ...HERO, item: 'axe' },
  'referee.setDoor': { door: 0, to: 'open' },
  'referee.setTrap': { at: CELL, kind: 'spikedPit', detected: true },
  'referee.setTile': { at: CELL, revealed: true },
  'referee.cancelPending': {},
  'referee.endTurn': {},
  retreat: {},
  'referee.endGame': { winner: 'overlord' },
};

function newGame(scenarioId: string, name: string): Step {
  const party = ['mordrog', 'landrec'].map((hero) => ({ hero, items: ['sword'] }));
  return ask('dungeon.create', { scenarioId, level: 1, party, ...TABLE }, { keep: { [name]: 'saveId' } });
}

function everyCommand(): Step[] {
  return [
    newGame('drowned-bell', 'finishedGame'),
    ask('table.pace', { speed: 'fast', paused: true }),
    ask('table.seat', { seat: 'overlord' }),
    ask('table.seat', { seat: 'table' }),
    ...Object.entries(COMMANDS).map(([type, fields]) => play({ type, ...fields }, { mayBeIllegal: true })),
    ask('table.report'),
    ask('audience.open', { display: null }),
    ask('audience.close'),
  ];
}

function guests(): Step[] {
  const ana = { screen: 'Ana' };
  return [
    newGame('own-cellar', 'sharedGame'),
    ask('company.refresh'),
    ask('company.invite', { address: '127.0.0.1' }),
    ...join('Ana', ['mordrog']),
    ...join('Ben', ['#overlord']),
    ...join('Cyd', []),
    ask('guest.leave', {}, { screen: 'Cyd' }),
    ...join('Dee', []),
    ask('company.remove', { id: '$guest:Dee' }),
    ask('saves.list', {}, ana),
    ask('table.ping', { place: CELL }, ana),
    ask('table.picture', { id: 'none' }, ana),
    play({ type: 'activate', ...HERO }, ana),
    play('$offer:move', ana),
    ask('table.undo', { revision: '$revision', consented: true }),
    ask('table.redo', { revision: '$revision' }),
    ask('table.log', { before: 99 }, ana),
    ask('table.ready', { revision: null }, ana),
    ask('company.close'),
  ];
}

export const firstEvening = (): Step[] => [
  ask('app.start', {}, { same: ['protocol', 'screen'] }),
  ask('app.takeFiles'),
  ask('settings.set', { sound: false }),
  ...packs(),
  ...library(),
  ...drafts(),
  ...campaigns(),
  ...relic(),
  ...everyCommand(),
  ask('saves.open', { id: '$relicGame' }),
  ...guests(),
  ask('saves.list'),
];
