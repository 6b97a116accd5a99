import type { Language } from '../../../../shared/core/text.ts';
import { losesFloor } from '../../../../shared/dungeon/authoring/import/causes.ts';
import { convertMap } from '../../../../shared/dungeon/authoring/import/convert.ts';
import type { Corrections } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import type { MapSource } from '../../../../shared/dungeon/authoring/import/plan.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Preview } from '../../../../shared/routes/library.ts';
import { reportProgress } from '../../../jobs/progress.ts';
import { decodePicture, shrunk } from '../../../pictures/canvas.ts';
import { sceneOver } from '../import/map-picture.ts';
import { openFile } from '../import/open-file.ts';
import { worded } from './worded.ts';

const PREVIEW_SIDE = 3072;

/** Another tool's map, with the scene that is chosen in it and the picture that was given for that scene. */
export interface MapFile {
  name: string;
  bytes: Uint8Array;
  hash: string;
  scene: number | null;
  picture: Uint8Array | null;
}

/** `key` stands for the whole of a `MapFile`, which is sent only if this thread turns out not to hold it. */
export interface MapOrder {
  key: string;
  file: MapFile | null;
  pack: Pack;
}

export interface MapReading {
  source: MapSource;
  warnings: Problem[];
}

let lastFile: { hash: string; reading: MapReading } | undefined;
let lastScene: { key: string; reading: MapReading } | undefined;

/** A file that has just been opened. Its hash is its first key. */
export function holdMap(hash: string, reading: MapReading): void {
  lastFile = { hash, reading };
  lastScene = { key: hash, reading };
}

async function readFile({ name, bytes, hash }: MapFile, pack: Pack): Promise<MapReading> {
  if (lastFile?.hash === hash) return lastFile.reading;
  const warnings: Problem[] = [];
  const opened = await openFile(name, bytes, pack, warnings);
  if (opened.kind !== 'map') throw new Error('A file that was a map is no longer read as one.');
  lastFile = { hash, reading: { source: opened.source, warnings } };
  return lastFile.reading;
}

async function readScene(file: MapFile, pack: Pack): Promise<MapReading> {
  const whole = await readFile(file, pack);
  if (file.scene === null || !whole.source.scenes) return whole;
  const source = whole.source.scenes.read(file.scene, null);
  const warnings: Problem[] = [];
  if (!file.picture || !source.scenes) return { source, warnings };
  return { source: await sceneOver(source.scenes, file.picture, warnings), warnings };
}

/** Makes a job of work on a map. The job gives null if it must be sent again with the file. Throws BadFile. */
export function onMap<Details, Result>(work: (reading: MapReading, details: Details, pack: Pack) => Result) {
  return async ({ key, file, pack, details }: MapOrder & { details: Details }) => {
    if (lastScene?.key !== key) {
      if (!file) return null;
      lastScene = { key, reading: await readScene(file, pack) };
    }
    return { result: await work(lastScene.reading, details, pack) };
  };
}

export function previewOf(
  { source, warnings }: MapReading,
  { name, corrections, language }: { name: string; corrections: Corrections; language: Language },
  pack: Pack,
): Preview {
  const { plan, scenario, leftOut, problems } = convertMap(source, name, corrections, pack, reportProgress);
  const losses = problems.filter(losesFloor);
  const others = [...warnings, ...problems.filter((problem) => !losesFloor(problem))];
  return {
    name,
    format: source.format,
    picture: source.picture && { width: source.picture.width, height: source.picture.height },
    scenes: source.scenes ? { names: source.scenes.names, index: source.scenes.index } : null,
    plan: plan && {
      width: plan.width,
      height: plan.height,
      grid: plan.grid ?? null,
      floor: scenario ? [] : [...plan.floor],
      doubts: [...plan.doubts],
      parts: plan.parts,
      outside: plan.outside,
    },
    scenario,
    leftOut,
    problems: worded([...losses, ...others], language),
    losses: losses.length,
  };
}

/** A copy of the map's picture that is small enough to draw. */
export async function smallPictureOf({ source: { picture } }: MapReading): Promise<Uint8Array | null> {
  return picture && (await shrunk(await decodePicture(picture.bytes), PREVIEW_SIDE)).encode('jpeg');
}
