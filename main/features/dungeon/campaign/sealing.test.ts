import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allRows } from '../../../testing/purse-table.ts';
import { scratchPath } from '../../../testing/scratch.ts';
import { failAtEachWrite } from './testing/faults.ts';
import { Group } from './testing/group.ts';
import { laptop, onEachWrite } from './testing/laptop.ts';

const UNPAID = [400, 400];
/** A reward of 200, and the next advance. */
const PAID = [700, 700];

async function won(path?: string): Promise<Group> {
  const group = await Group.found(laptop(path));
  await group.setOut();
  await group.end('heroes');
  return group;
}

test('a result pays nothing until it is confirmed, and only the one confirmed is paid', async () => {
  const group = await won();
  const { host, result: victory } = group;
  const { saveId } = victory;
  expect(await host.ask('campaign.payout', { saveId })).toMatchObject({
    sealed: false,
    report: { winner: 'heroes' },
  });
  await host.undo();
  expect(await host.ask('campaign.payout', { saveId })).toBeNull();
  expect((await host.refusalOf('campaign.confirm', group.result)).key).toBe('campaign.notFinished');

  await group.end('overlord');
  expect((await host.refusalOf('campaign.confirm', victory)).key).toBe('host.stale');
  expect(await group.purses()).toEqual(UNPAID);
  await group.confirm();
  expect(await group.purses()).toEqual([500, 500]);
});

test('a confirmed game is sealed: it cannot be undone, played or paid again, even after a restart', async () => {
  const group = await won(scratchPath());
  const { host, result } = group;
  const { saveId, revision } = result;
  const shown = await host.ask('campaign.payout', { saveId });
  await Promise.all([group.confirm(), host.refusalOf('campaign.confirm', result)]);

  for (const _launch of ['same', 'next']) {
    const rows = allRows(host);
    const refusals = [
      await host.refusalOf('campaign.confirm', result),
      await host.refusalOf('table.undo', { revision, consented: true }),
      await host.refusalOf('table.redo', { revision }),
      await host.refusalOf('table.command', {
        revision,
        command: { type: 'referee.endGame', winner: 'overlord' },
      }),
    ];
    expect(refusals.map(({ key }) => key)).toEqual(new Array(4).fill('host.sealed'));
    expect(allRows(host)).toEqual(rows);
    expect(await host.restart()).toMatchObject({ saveId, canUndo: false, canRedo: false });
  }
  expect(await host.ask('campaign.payout', { saveId })).toEqual({ ...shown, sealed: true });
  await host.ask('saves.delete', { id: saveId });
  expect(await group.purses()).toEqual(PAID);
  expect(group.view.campaign.reports).toHaveLength(1);
});

test('a game of no campaign has nothing to confirm', async () => {
  const host = laptop();
  await host.create();
  const { saveId, revision } = await host.play({ type: 'referee.endGame', winner: 'heroes' });
  expect(await host.ask('campaign.payout', { saveId })).toBeNull();
  expect((await host.refusalOf('campaign.confirm', { saveId, revision })).key).toBe('campaign.notOfCampaign');
});

test('a failure at any write of the pay-out changes nothing, and the next try pays once', async () => {
  const group = await won();
  // The seal, two heroes freed, the campaign, and two heroes paid.
  expect(await failAtEachWrite(group.host, 'campaign.confirm', group.result)).toBe(6);
  expect(await group.purses()).toEqual(PAID);
});

test('a failure at any write of setting out leaves no game, and nobody away', async () => {
  const group = await Group.found(laptop());
  expect(await failAtEachWrite(group.host, 'campaign.setOut', group.departure)).toBeGreaterThan(8);
  expect(await group.host.ask('saves.list', {})).toMatchObject([{ id: (await group.refresh()).gameId }]);
});

test('the files as a kill would leave them, at any write of the pay-out or just after, are paid once', async () => {
  const group = await won(scratchPath());
  const { host, result } = group;
  const images: string[] = [];
  function takeImage(): void {
    const path = scratchPath();
    for (const ending of ['', '-wal']) copyFileSync(host.path + ending, path + ending);
    images.push(path);
  }
  const stopWatching = onEachWrite(host, takeImage);
  await group.confirm();
  stopWatching();
  takeImage();

  const found = [];
  for (const image of images) {
    const survivor = await Group.open(laptop(image), group.id);
    const before = await survivor.purses();
    const { ok } = await survivor.host.host.request('campaign.confirm', result);
    found.push([before, ok, await survivor.purses()]);
  }
  expect(found).toEqual([...new Array(6).fill([UNPAID, true, PAID]), [PAID, false, PAID]]);
});
