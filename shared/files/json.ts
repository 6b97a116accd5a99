import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { fileCause } from './causes.ts';
import { positionIn } from './decode.ts';
import { type Cause, errorAt, excerpt, type Path, type Problem } from './problem.ts';

export const MAX_DEPTH = 32;
export const MAX_VALUES = 500_000;

/** Parsed JSON that remembers where each value stood. */
export class JsonDocument {
  readonly value: unknown;
  private readonly text: string;
  private readonly root: Node;

  constructor(text: string, root: Node) {
    this.text = text;
    this.root = root;
    this.value = getNodeValue(root);
  }

  /** Adds the line and column. A value that is absent takes those of whatever should hold it. */
  locate(problem: Problem): Problem {
    for (let length = problem.path.length; length > 0; length--) {
      const node = findNodeAtLocation(this.root, problem.path.slice(0, length));
      if (!node) continue;
      const focus = length === problem.path.length ? problem.focus : undefined;
      return { ...problem, position: positionIn(this.text, offsetOf(node, focus)) };
    }
    return problem;
  }

  /** JSON lets the last of two equal keys win, which would silently drop what the author wrote first. */
  *duplicateKeys(node: Node = this.root, path: Path = []): Generator<Problem> {
    const offsetByKey = new Map<string, number>();
    for (const [index, child] of (node.children ?? []).entries()) {
      if (child.type !== 'property') {
        if (child.children) yield* this.duplicateKeys(child, [...path, index]);
        continue;
      }
      const [keyNode, valueNode] = child.children ?? [];
      const key = String(keyNode?.value);
      const earlier = offsetByKey.get(key);
      if (earlier === undefined) offsetByKey.set(key, child.offset);
      else {
        const line = positionIn(this.text, earlier).line;
        const cause = fileCause('duplicateKey', { name: excerpt(key), line });
        yield { ...errorAt([...path, key], cause), position: positionIn(this.text, child.offset) };
      }
      if (valueNode?.children) yield* this.duplicateKeys(valueNode, [...path, key]);
    }
  }
}

function offsetOf(node: Node, focus: Problem['focus']): number {
  if (focus === 'key') return (node.parent ?? node).offset;
  const openingQuote = 1;
  return focus === undefined ? node.offset : node.offset + openingQuote + focus;
}

function errorAtOffset(text: string, offset: number, cause: Cause): Problem {
  return { ...errorAt([], cause), position: positionIn(text, offset) };
}

/** The parser recurses and builds a node for each value, so its input is measured first. */
function breachOfLimits(text: string): Problem | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  let values = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const first = text.charAt(offset);
    if (first === closers.at(-1)) closers.pop();
    else if (first !== ',' && first !== ':') values++;
    if (first === '{' || first === '[') closers.push(first === '{' ? '}' : ']');
    if (closers.length > MAX_DEPTH) {
      return errorAtOffset(text, offset, fileCause('tooDeep', { limit: MAX_DEPTH }));
    }
    if (values > MAX_VALUES) return errorAt([], fileCause('tooManyValues', { limit: MAX_VALUES }));
  }
  return values === 0 ? errorAt([], fileCause('empty')) : undefined;
}

function syntaxCause(text: string, { error, offset, length }: ParseError): Cause {
  const code = printParseErrorCode(error);
  const token = text.slice(offset, offset + length);
  const found = excerpt(token);
  if (/^\s*[}\]]\s*$/.test(token) && code !== 'EndOfFileExpected') return fileCause('unexpected', { found });
  if (code === 'EndOfFileExpected') return fileCause('trailingText');
  if (offset + length >= text.trimEnd().length && /^\s*[{[/]/.test(text)) return fileCause('cutOff');
  if (/^['‘’“”«»]/.test(token)) return fileCause('wrongQuotes', { found });
  switch (code) {
    case 'CommaExpected':
      return fileCause('missingComma');
    case 'ColonExpected':
      return fileCause('missingColon');
    case 'UnexpectedEndOfString':
      return fileCause('unclosedText');
    case 'InvalidCharacter':
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return fileCause('badEscape');
    default:
      return fileCause('unexpected', { found });
  }
}

/** Allows comments and trailing commas. Reports the first syntax error only, as the rest follow from it. */
export function parseJson(text: string): JsonDocument | Problem {
  const breach = breachOfLimits(text);
  if (breach) return breach;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [firstError] = errors;
  if (firstError) return errorAtOffset(text, firstError.offset, syntaxCause(text, firstError));
  return root ? new JsonDocument(text, root) : errorAt([], fileCause('empty'));
}
