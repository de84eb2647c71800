import type { AnyStateMachine, AnyStateNode } from 'xstate';

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const withDescendants = (node: AnyStateNode): AnyStateNode[] => [node, ...childrenOf(node).flatMap(withDescendants)];
const idOf = ({ path }: AnyStateNode): string => path.join('_');
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** One arrow to each of its siblings, labelled with every event that leads there from inside it, or from their parent. */
function arrowsFrom(state: AnyStateNode, parent: AnyStateNode): string[] {
  const labels = new Map<AnyStateNode, string[]>();
  const transitions = [parent, ...withDescendants(state)].flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  for (const { eventType, guard, target = [] } of transitions) {
    const label = [eventType, typeof guard === 'string' && `[${guard}]`].filter(Boolean).join(' ');
    const siblings = childrenOf(parent).filter(
      (one) => one !== state && withDescendants(one).some((node) => target.includes(node)),
    );
    for (const sibling of siblings) labels.set(sibling, [...(labels.get(sibling) ?? []), label]);
  }
  return [...labels].map(([target, events]) => `${idOf(state)} --> ${idOf(target)}: ${events.join(', ')}`);
}

function linesIn(parent: AnyStateNode, levels: number): string[] {
  const children = childrenOf(parent);
  const boxes = children.flatMap((state) => {
    const name = `state "${state.key}" as ${idOf(state)}`;
    if (levels > 1 && childrenOf(state).length > 0) return [`${name} {`, ...indented(linesIn(state, levels - 1)), '}'];
    return state.path.length > 1 ? [name] : [];
  });
  if (parent.type === 'parallel') return boxes;
  const first = parent.initial.target.map((state: AnyStateNode) => `[*] --> ${idOf(state)}`);
  return [...boxes, ...first, ...children.flatMap((state) => arrowsFrom(state, parent))];
}

/** A Mermaid diagram of a machine, down to so many levels. States that are active together have no arrows between them. */
export const statechartDiagram = ({ root }: AnyStateMachine, levels = 1): string =>
  ['```mermaid', 'stateDiagram-v2', ...indented(linesIn(root, levels)), '```'].join('\n');
