import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { importCause } from '../../../../../shared/dungeon/authoring/import/causes.ts';
import { BadFile, reject } from '../../../../../shared/files/bad-file.ts';
import { fileCause } from '../../../../../shared/files/causes.ts';
import { MAX_DEPTH } from '../../../../../shared/files/json.ts';
import { MEGABYTE } from '../../../../../shared/files/limits.ts';
import { errorAt } from '../../../../../shared/files/problem.ts';

const MAX_XML_MEGABYTES = 32;
const MAX_XML_ELEMENTS = 1_000_000;

/** As the parser gives it: its children under its tag, and its attributes under ":@". */
type XmlNode = Record<string, unknown>;

const TYPE_BY_TAG = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

const tagOf = (node: XmlNode): string => Object.keys(node)[0] ?? '';
const attributesOf = (node: XmlNode): Record<string, string> => ({ ...(node[':@'] as object) });

function childrenOf(node: XmlNode, tag?: string): XmlNode[] {
  const children = node[tagOf(node)];
  return Array.isArray(children) ? children.filter((child) => !tag || tagOf(child) === tag) : [];
}

function described(node: XmlNode): object {
  const properties = childrenOf(node, 'properties').flatMap((list) => childrenOf(list, 'property'));
  return { ...attributesOf(node), properties: properties.map(attributesOf) };
}

const textOf = (node: XmlNode): string =>
  childrenOf(node, '#text')
    .map((text) => text['#text'])
    .join('');

function dataOf(node: XmlNode): string | number[] {
  const tiles = childrenOf(node, 'tile');
  if (tiles.length > 0) return tiles.map((tile) => Number(attributesOf(tile).gid ?? 0));
  return textOf(node);
}

function spotsOf(node: XmlNode, tag: string): object[] | undefined {
  const [shape] = childrenOf(node, tag);
  const pairs = shape && attributesOf(shape).points?.trim().split(/\s+/);
  return pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

const objectOf = (node: XmlNode): object => ({
  ...described(node),
  text: childrenOf(node, 'text').map((text) => ({ text: textOf(text) }))[0],
  ellipse: childrenOf(node, 'ellipse').length > 0,
  polygon: spotsOf(node, 'polygon'),
  polyline: spotsOf(node, 'polyline'),
});

function tilesetTileOf(node: XmlNode): object {
  const [image] = childrenOf(node, 'image').map(attributesOf);
  const objects = childrenOf(node, 'objectgroup').flatMap((group) => childrenOf(group, 'object'));
  return {
    ...described(node),
    imagewidth: image?.width,
    imageheight: image?.height,
    objectgroup: { objects: objects.map(objectOf) },
  };
}

const wangSetOf = (node: XmlNode): object => ({
  ...described(node),
  colors: childrenOf(node, 'wangcolor').map(described),
  cornercolors: childrenOf(node, 'wangcornercolor').map(described),
  edgecolors: childrenOf(node, 'wangedgecolor').map(described),
  wangtiles: childrenOf(node, 'wangtile').map(attributesOf),
});

function tilesetOf(node: XmlNode): object {
  const listed = (list: string, tag: string): XmlNode[] =>
    childrenOf(node, list).flatMap((parent) => childrenOf(parent, tag));
  return {
    ...attributesOf(node),
    tileoffset: childrenOf(node, 'tileoffset').map(attributesOf)[0],
    tiles: childrenOf(node, 'tile').map(tilesetTileOf),
    terrains: listed('terraintypes', 'terrain').map(described),
    wangsets: listed('wangsets', 'wangset').map(wangSetOf),
  };
}

function tilesOf(data: XmlNode): object {
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: dataOf(chunk) }));
  return { ...attributesOf(data), ...(chunks.length > 0 ? { chunks } : { data: dataOf(data) }) };
}

function layersOf(parent: XmlNode): object[] {
  return childrenOf(parent)
    .filter((node) => TYPE_BY_TAG.has(tagOf(node)))
    .map((node) => ({
      ...described(node),
      ...childrenOf(node, 'data').map(tilesOf)[0],
      type: TYPE_BY_TAG.get(tagOf(node)),
      objects: childrenOf(node, 'object').map(objectOf),
      layers: layersOf(node),
    }));
}

/** Entities are how a small XML file swells to gigabytes, or reads other files. */
function checkLimits(text: string): void {
  if (text.length > MAX_XML_MEGABYTES * MEGABYTE)
    reject(fileCause('tooLarge', { megabytes: MAX_XML_MEGABYTES }));
  if (/<!ENTITY/i.test(text)) reject(importCause('xmlEntities'));
  let elements = 0;
  let depth = 0;
  for (const [mark] of text.matchAll(/<[^!?]|\/>/g)) {
    const closes = mark === '</' || mark === '/>';
    depth += closes ? -1 : 1;
    if (depth > MAX_DEPTH) reject(importCause('xmlTooDeep', { limit: MAX_DEPTH }));
    if (!closes && ++elements > MAX_XML_ELEMENTS) {
      reject(importCause('tooMany', { what: 'elements', limit: MAX_XML_ELEMENTS }));
    }
  }
}

function parseXml(text: string): XmlNode[] {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const position = { line: verdict.err.line, column: verdict.err.col ?? 1 };
    throw new BadFile([{ ...errorAt([], importCause('badXml')), position }]);
  }
  const options = {
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
  };
  try {
    return new XMLParser(options).parse(text);
  } catch {
    return reject(importCause('badXml'));
  }
}

/** A TMX file, in the shape of Tiled's JSON. */
export function tmxAsJson(text: string): unknown {
  checkLimits(text);
  if (!/<map[\s>]/.test(text)) reject(importCause(/<tileset\s/.test(text) ? 'tileset' : 'unknownFormat'));
  if (!text.includes('</map>')) reject(importCause('xmlCutOff'));
  const map =
    parseXml(text.trim()).find((node) => tagOf(node) === 'map') ?? reject(importCause('unknownFormat'));
  const tilesets = childrenOf(map, 'tileset').map(tilesetOf);
  return { ...attributesOf(map), tilesets, layers: layersOf(map) };
}
