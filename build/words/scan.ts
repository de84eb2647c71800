import { readdirSync, readFileSync } from 'node:fs';
import { type Comment, type Node, parseSync } from 'oxc-parser';

export interface Source {
  path: string;
  text: string;
  comments: Comment[];
  /** Each node, with those that it stands in, the innermost first. */
  visit(visitor: (node: Node, around: Node[]) => void): void;
}

export function parsed(path: string, text = readFileSync(path, 'utf8')): Source {
  const { program, comments } = parseSync(path, text, { preserveParens: false });
  return {
    path,
    text,
    comments,
    visit(visitor) {
      const around: Node[] = [];
      function walk(value: unknown): void {
        if (Array.isArray(value)) return void value.forEach(walk);
        if (typeof value !== 'object' || value === null || !('type' in value)) return;
        visitor(value as Node, around);
        around.unshift(value as Node);
        Object.values(value).forEach(walk);
        around.shift();
      }
      walk(program);
    },
  };
}

export const sourcePaths = (): string[] =>
  ['shared', 'electron', 'renderer']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path))
    .sort();

export const placeOf = ({ path, text }: Source, { start }: Node): string =>
  `${path}:${text.slice(0, start).split('\n').length}`;

/** The text of a string, or of a template with nothing put into it. */
export function textOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1
    ? (node.quasis[0]?.value.cooked ?? undefined)
    : undefined;
}

/** The plain name of the function that a node calls. */
export const calleeOf = (node: Node | undefined): string | undefined =>
  (node?.type === 'CallExpression' || node?.type === 'NewExpression') && node.callee.type === 'Identifier'
    ? node.callee.name
    : undefined;

export const isMarker = (node: Node | undefined): boolean => ['t', 'msg'].includes(calleeOf(node) ?? '');
