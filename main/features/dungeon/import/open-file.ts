import type { Bundle } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { importCause, importWarning } from '../../../../shared/dungeon/authoring/import/causes.ts';
import {
  isDonjonTsv,
  readDonjonJson,
  readDonjonTsv,
} from '../../../../shared/dungeon/authoring/import/donjon.ts';
import { parseForeignJson } from '../../../../shared/dungeon/authoring/import/foreign-json.ts';
import { readFoundry } from '../../../../shared/dungeon/authoring/import/foundry.ts';
import {
  isFoundryPack,
  scenesIn,
  scenesInPack,
} from '../../../../shared/dungeon/authoring/import/foundry-file.ts';
import {
  refuseFoundryDatabase,
  refuseOtherToolsJson,
} from '../../../../shared/dungeon/authoring/import/other-tools.ts';
import { readPlainPicture } from '../../../../shared/dungeon/authoring/import/plain-picture.ts';
import { checkMapSize, type MapSource } from '../../../../shared/dungeon/authoring/import/plan.ts';
import { readUvtt } from '../../../../shared/dungeon/authoring/import/uvtt.ts';
import { parseUvtt } from '../../../../shared/dungeon/authoring/import/uvtt-file.ts';
import { readWatabou } from '../../../../shared/dungeon/authoring/import/watabou.ts';
import { looksLikePack } from '../../../../shared/dungeon/authoring/packs/read.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { BadFile, reject } from '../../../../shared/files/bad-file.ts';
import { fileCause } from '../../../../shared/files/causes.ts';
import { decodeText } from '../../../../shared/files/decode.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';
import { isRecord } from '../../../../shared/files/schema-walk.ts';
import { isZip } from '../../../files/zip.ts';
import { pictureKindOf } from '../../../pictures/header.ts';
import { geometryHash } from '../export/uvtt.ts';
import { pictureIn } from './map-picture.ts';
import { bundleIn, checkFileSize } from './read-bundle.ts';
import { readTiled } from './tiled/tiled.ts';
import { tmxAsJson } from './tiled/xml.ts';

export type Opened =
  | { kind: 'bundle'; bundle: Bundle }
  | { kind: 'map'; source: MapSource }
  /** Left for the packs' own reader. */
  | { kind: 'pack'; game?: 'relic' };

/** Some files give a path or an address where their picture should be. */
const LONGEST_PATH = 2048;

/** Each kind of JSON has more than one key of its own, so that it is still known with one of them misspelt. */
const KEYS_BY_KIND = {
  campaign: ['chapters', 'town'],
  scenario: ['floor', 'objectives', 'levels'],
  uvtt: ['resolution', 'line_of_sight', 'portals'],
  watabou: ['rects', 'notes'],
  donjon: ['cells', 'cell_bit'],
  tileset: ['tilecount', 'imagewidth'],
  tiled: ['layers', 'orientation', 'renderorder'],
} as const;
type JsonKind = keyof typeof KEYS_BY_KIND;

function kindOf(json: unknown): JsonKind | undefined {
  const hasKeyOf = (kind: JsonKind): boolean =>
    isRecord(json) && KEYS_BY_KIND[kind].some((key) => Object.hasOwn(json, key));
  return (Object.keys(KEYS_BY_KIND) as JsonKind[]).find(hasKeyOf);
}

async function openUvtt(json: unknown, pack: Pack, warnings: Problem[]): Promise<Opened> {
  const uvtt = parseUvtt(json);
  if (uvtt.oubliette?.geometry === geometryHash(uvtt)) {
    return { kind: 'bundle', bundle: bundleIn(Buffer.from(uvtt.oubliette.bundle, 'base64'), pack, warnings) };
  }
  if (uvtt.oubliette) warnings.push(warningAt([], importWarning('editedElsewhere')));
  checkMapSize(Math.round(uvtt.resolution.map_size.x), Math.round(uvtt.resolution.map_size.y));
  const base64 = uvtt.image?.replace(/^data:[^,]{0,80},/, '') ?? '';
  const bytes = Buffer.from(base64, 'base64');
  const hasPicture = base64.length > LONGEST_PATH || Boolean(pictureKindOf(bytes));
  const [picture, pixels] = hasPicture ? await pictureIn(bytes) : [null, null];
  return { kind: 'map', source: readUvtt(uvtt, picture, pixels) };
}

function textIn(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (typeof text === 'string') return text;
  if (text.cause.code === 'notText') reject(importCause('unknownFormat'));
  throw new BadFile([text]);
}

/** Finds what a file is from its content, whatever its name. Throws BadFile. */
export async function openFile(
  name: string,
  bytes: Uint8Array,
  pack: Pack,
  warnings: Problem[],
): Promise<Opened> {
  const ours = (): Opened => ({ kind: 'bundle', bundle: bundleIn(bytes, pack, warnings) });
  const map = (source: MapSource): Opened => ({ kind: 'map', source });
  checkFileSize(bytes);
  if (isZip(bytes)) return ours();
  if (pictureKindOf(bytes)) return map(readPlainPicture(name, ...(await pictureIn(bytes))));

  refuseFoundryDatabase(bytes);
  const text = textIn(bytes);
  const first = /\S/.exec(text)?.[0] ?? reject(fileCause('empty'));
  if (first === '<') return map(readTiled(tmxAsJson(text)));
  if (!'{[/'.includes(first))
    return isDonjonTsv(text) ? map(readDonjonTsv(text)) : reject(importCause('unknownFormat'));

  if (isFoundryPack(text)) return map(readFoundry(scenesInPack(text)));
  const json = parseForeignJson(text);
  if (isRecord(json) && json.game === 'relic') return { kind: 'pack', game: json.game };
  refuseOtherToolsJson(json);
  // A scene has keys of the other kinds too, such as `notes` and `levels`.
  const scenes = scenesIn(json);
  if (scenes.length > 0) return map(readFoundry(scenes));
  switch (kindOf(json)) {
    case 'scenario':
      return ours();
    case 'campaign':
      return reject(importCause('loneCampaign'));
    case 'uvtt':
      return openUvtt(json, pack, warnings);
    case 'watabou':
      return map(readWatabou(json));
    case 'donjon':
      return map(readDonjonJson(json));
    case 'tiled':
      return map(readTiled(json));
    case 'tileset':
      return reject(importCause('tileset'));
    default:
      if (looksLikePack(name, bytes)) return { kind: 'pack' };
      // A later format may have other keys, and the scenario's reader says that it is newer.
      return isRecord(json) && 'formatVersion' in json ? ours() : reject(importCause('unknownFormat'));
  }
}
