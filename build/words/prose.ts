import type { Node } from 'oxc-parser';
import { calleeOf, isMarker, type Source, textOf } from './scan';

/** It covers what follows it, up to the end of that statement or field. As a file's first line it covers the file. */
const EXCUSE = /^\s*Not translated(, in this file)?:/;

const CODE_FIELDS = [
  'key',
  'keys',
  'keyName',
  'className',
  'd',
  'viewBox',
  'points',
  'transform',
  'aria-keyshortcuts',
  'accept',
];
const CODE_PLACES = [
  'ImportDeclaration',
  'ImportExpression',
  'ExportAllDeclaration',
  'TSLiteralType',
  'SwitchCase',
  'TaggedTemplateExpression',
];

/** A word with a capital, one after “A” or “I”, or a word with a space beside it. `\0` stands for a value. */
const looksLikeProse = (text: string): boolean =>
  /^[\s\0“(]*\p{Lu}(\p{Ll}+| \p{Ll}{2,})(?![\p{L}\d/-])|\p{L}{2}[,.:;?!…]? [“(]?[\p{L}\0]|\0[,.:;?!”]* \(?\p{L}{2}/u.test(
    text.replace(/\S*[a-z][-_/=][a-z\0]\S*/g, (word) => (/\p{Lu}/u.test(word) ? word : '')),
  );

function wordsOf(node: Node): string | undefined {
  return node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.cooked).join('\0') : textOf(node);
}

function fieldOf(node: Node): string | undefined {
  if (node.type === 'JSXAttribute') return node.name.type === 'JSXIdentifier' ? node.name.name : undefined;
  return node.type === 'Property' && node.key.type === 'Identifier' ? node.key.name : undefined;
}

/** An `Error` is for the log, unless its message is worded. */
function isCode(node: Node, around: Node[]): boolean {
  const [parent] = around;
  if (!parent || CODE_PLACES.includes(parent.type)) return true;
  if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
  if (parent.type === 'Property' && parent.key === node) return true;
  if (parent.type === 'CallExpression' && isMarker(parent) && parent.arguments[0] === node) return true;
  const field = around.map(fieldOf).find((name) => name !== undefined);
  return CODE_FIELDS.includes(field ?? '') || around.some((one) => calleeOf(one) === 'Error');
}

const isInFunction = (around: Node[]): boolean => around.some(({ type }) => /Function|MethodDefinition/.test(type));

export interface Stray {
  node: Node;
  around: Node[];
  problem: string;
}

/** Prose that no catalogue would have, and messages that would be worded once for everyone or not at all. */
export function straysIn(source: Source, isMaterial: (text: string) => boolean): Stray[] {
  const excuses = source.comments.filter(({ value }) => EXCUSE.test(value));
  if (excuses.some(({ value }) => EXCUSE.exec(value)?.[1])) return [];
  const starts = excuses.map(({ end }) => end + source.text.slice(end).search(/[^\s}]/));
  const strays: Stray[] = [];
  source.visit((node, around) => {
    const stray = (problem: string): unknown => strays.push({ node, around: [...around], problem });
    if (node.type === 'CallExpression' && isMarker(node)) {
      const [id] = node.arguments;
      if (calleeOf(node) === 't' && !isInFunction(around)) stray('is worded as its module loads');
      if (id && textOf(id) === undefined && /Literal|Conditional|Binary/.test(id.type))
        stray('is not one plain string');
    }
    const words = wordsOf(node);
    const isProse =
      node.type === 'JSXText'
        ? /\p{L}{2}/u.test(node.value)
        : words !== undefined && looksLikeProse(words) && !isCode(node, around) && !isMaterial(words);
    const isExcused = (): boolean =>
      [node, ...around].some(({ type, start }) => type !== 'Program' && starts.includes(start));
    if (
      isProse &&
      !isExcused() &&
      !/^(Make Haste|Cardenio|GO)$/.test((words ?? source.text.slice(node.start, node.end)).trim())
    )
      stray('is outside the catalogues');
  });
  return strays;
}
