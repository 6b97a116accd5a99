import { DEFAULT_OPTIONS, NO_BOTS } from '../../../shared/dungeon/model/setup.ts';
import { ask, play } from './first-evening.ts';
import type { Step } from './replay.ts';

const read = (route: string, payload: object, ...same: string[]): Step => ask(route, payload, { same });

const BOARD = ['view.round', 'view.figures.*.id', 'view.figures.*.cells', 'view.figures.*.life'];
const SHEETS = ['view.sheets.*.coins', 'view.sheets.*.items.*.item.id'];
const STORY = ['campaign.reports', 'heroes', 'sealedGames'];

/** The script that reads back all that the first evening stored, and plays on. `kept` holds that evening's ids. */
export function nextEvening(kept: ReadonlyMap<string, unknown>): Step[] {
  const id = (name: string) => ({ id: kept.get(name) });
  const ana = { screen: 'Ana', token: String(kept.get('tokenAna')) };
  const ben = { screen: 'Ben', token: String(kept.get('tokenBen')) };
  const setOut = (name: string): Step[] => [
    ask('campaign.get', id(name), { same: STORY, keep: { campaignRevision: 'revision' } }),
    ask(
      'campaign.setOut',
      {
        ...id(name),
        revision: '$campaignRevision',
        options: DEFAULT_OPTIONS,
        bots: NO_BOTS,
        botsShop: false,
      },
      { same: ['view.title', 'view.sheets.*.figureId'] },
    ),
    play('$offer'),
  ];
  return [
    read('app.start', {}, 'settings.sound', 'table.saveId'),
    ask('company.invite', { address: '127.0.0.1' }),
    ask('app.start', {}, { ...ana, same: ['table.seat', 'table.view.turn.figureId'] }),
    ask('app.start', {}, { ...ben, same: ['table.seat'] }),
    play({ type: 'endTurn' }, ana),

    read('saves.list', {}, '*.id', '*.game', '*.summary.title'),
    read('packs.list', {}, '*.id', '*.enabled', '*.problems'),
    read('pictures.get', { hash: kept.get('cover') }, 'bytes'),
    read('library.scenario', { id: 'own-cellar' }, 'title', 'version', 'cover', 'floor', 'monsters', 'story'),
    read('editor.list', {}, '*.id'),
    ...['begun', kept.get('pictureDraft'), kept.get('wildsDraft')].map((draft) =>
      read('editor.get', { id: draft }, 'scenario'),
    ),
    read('editor.get', { id: 'saga' }, 'campaign'),
    read('campaign.list', {}, 'roster'),
    read('campaign.games', {}, '*.saveId', '*.sealed'),
    read('campaign.get', id('ended'), ...STORY),
    read('campaign.payout', { saveId: kept.get('sealedGame') }, 'sealed', 'report', 'next'),

    read('saves.open', id('sealedGame'), ...BOARD, ...SHEETS, 'canUndo', 'view.result.winner'),
    play({ type: 'referee.setThreat', value: 1 }),
    read('saves.open', id('finishedGame'), ...BOARD, ...SHEETS, 'log.*.events.*.key'),
    ask('table.undo', { revision: '$revision', consented: true }),
    read('saves.open', id('relicGame'), 'view.round', 'log.*.events.*.key'),
    play('$offer', { screen: 'Eve', token: String(kept.get('tokenEve')) }),
    ...setOut('inTown'),
    ...setOut('inCamp'),
  ];
}
