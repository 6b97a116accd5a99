import { expect, test } from 'vitest';
import { isError } from '../../../../files/problem.ts';
import { cellAt } from '../../../../grid/cell.ts';
import { edgesOf } from '../../../../grid/edge.ts';
import { corePack } from '../../../model/content/core-pack.ts';
import { withOwnContent } from '../../../model/scenario/own-content.ts';
import { shippedScenarios } from '../../../testing/shipped.ts';
import { caveInCells, Reach } from '../../scenario/checks/reach.ts';
import { wholeSurvey } from '../../scenario/checks/survey.ts';
import { changeBetween, draftChangeSchema, sizeOfChange, withChanges } from '../draft-change.ts';
import { findingsOf } from '../findings.ts';
import { withTerrain } from '../floor.ts';
import { cellsOfRectangle, grownBy, overlap, pointOf, sheetLayoutOf } from '../layers.ts';
import { MarginTrimmer } from '../margin-trimmer.ts';
import { extentOf, withMargin, withoutMargin } from '../motion.ts';
import { withIds } from '../names.ts';
import { planOf } from '../plan.ts';
import { fullMap } from '../testing/full-map.ts';
import { RandomAuthor } from '../testing/random-strokes.ts';
import { boundsOf, thingsIn, thingsOf } from '../things.ts';
import { Areas, AreaWalk } from './areas.ts';
import { DraftChecker } from './draft-checker.ts';

/** `npm run test:soak` raises it. */
const STROKES = 60 * Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1);
const shipped = (id: string) => shippedScenarios.find((scenario) => scenario.id === id);
const DRAFTS = [fullMap(32), shipped('drowned-bell'), shipped('last-act'), shipped('feather-tithe')].map(
  (scenario) => [scenario.id, withMargin(withIds(scenario))] as const,
);

test.each(DRAFTS)('through random strokes on %s, updated checks equal rebuilt ones', (_id, first) => {
  const pack = withOwnContent(corePack, first);
  const [author, checker] = [new RandomAuthor(first, 1_234_567), new DraftChecker()];
  const codes = new Set();
  let playable = first;
  for (let stroke = 0; stroke < STROKES * 2; stroke++) {
    const scenario = author.stroke();
    // The checks wait for a pause, and so miss some versions.
    if (author.random() < 0.15) continue;
    const findings = findingsOf(scenario, pack);
    expect(checker.findingsOf(scenario, pack), `stroke ${stroke}`).toEqual(findings);
    for (const { cause } of findings) codes.add(cause.code);
    // An error hides the later stages, so most are undone.
    if (!findings.some(isError)) playable = scenario;
    else if (author.random() < 0.6) author.goBackTo(playable);
  }
  expect(codes.size).toBeGreaterThan(4);
});

test.each(DRAFTS)(
  'through random strokes on %s, a walk over areas reaches the spaces that a walk over each one does',
  (_id, first) => {
    const [author, areas] = [new RandomAuthor(first, 7_654_321), new Areas(first)];
    for (let stroke = 0; stroke < STROKES / 2; stroke++) {
      const before = author.scenario;
      const scenario = author.stroke();
      if (findingsOf(scenario, corePack).some(({ cause }) => cause.code === 'doorsOverlap')) {
        author.goBackTo(before);
        continue;
      }
      areas.follow(scenario);
      const [whole, plan] = [wholeSurvey(scenario), planOf(scenario)];
      const quick = {
        ...whole,
        ground: plan,
        cellsOf: (key) => plan.tileNamed(key)?.cells ?? [],
        newWalk: () => new AreaWalk(areas),
      };
      const points = cellsOfRectangle(extentOf(scenario)).map(pointOf);
      for (const assumptions of [
        () => ({}),
        (survey) => ({ withoutSecrets: true, extraRubble: caveInCells(scenario, survey) }),
      ]) {
        const [expected, found] = [whole, quick].map((survey) => {
          const reach = new Reach(scenario, survey, assumptions(survey));
          return [
            reach.size,
            reach.fired.length,
            points.map((point) => Number(reach.has(survey.ground.cellOf(point)))).join(''),
          ];
        });
        expect(found, `stroke ${stroke}`).toEqual(expected);
      }
    }
  },
);

test.each(DRAFTS)(
  'through random strokes on %s, the plan, the file and the saved changes equal rebuilt ones',
  (_id, first) => {
    const [author, trimmer] = [new RandomAuthor(first, 424_242), new MarginTrimmer()];
    const stored = trimmer.fileOf(first);
    const changes = [];
    let file = stored;
    for (let stroke = 0; stroke < STROKES; stroke++) {
      const scenario = author.stroke();
      const next = trimmer.fileOf(scenario);
      changes.push(draftChangeSchema.parse(JSON.parse(JSON.stringify(changeBetween(file, next)))));
      file = next;
      if (stroke % 10 !== 9) continue;

      expect(file).toEqual(withoutMargin(scenario));
      expect(withChanges(stored, changes)).toEqual(file);
      expect(Object.keys(withChanges(stored, changes).tiles)).toEqual(Object.keys(file.tiles));
      const extent = extentOf(scenario);
      const [expected, found] = [sheetLayoutOf(scenario), planOf(scenario)].map((ground) =>
        cellsOfRectangle(grownBy(extent, 1))
          .flatMap((cell) => [
            ground.tileAt(cell)?.key,
            ground.terrain.get(cell),
            ...edgesOf(cell).map((edge) => ground.doorAt(edge)?.spec.id ?? ground.walls.has(edge)),
          ])
          .join(),
      );
      expect(found).toBe(expected);
      const middle = grownBy(extent, -4);
      expect(thingsIn(scenario, middle, corePack)).toEqual(
        thingsOf(scenario).filter((thing) => overlap(boundsOf(thing, corePack), middle)),
      );
    }
  },
);

test('the change that is saved for a stroke holds only what that stroke touched', () => {
  const [board, trimmer] = [withMargin(fullMap(64)), new MarginTrimmer()];
  const before = trimmer.fileOf(board);
  const change = changeBetween(before, trimmer.fileOf(withTerrain(board, [cellAt(150, 150)], 'mud')));
  expect([sizeOfChange(change), change.fields]).toEqual([1, []]);
});
