import type { AnyStateMachine, AnyStateNode } from 'xstate';

const idOf = (node: AnyStateNode): string => node.path.join('_');
const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

/** One arrow for each pair of states, labelled with every event that takes it. */
function arrowsFrom(source: AnyStateNode): string[] {
  const labels = new Map<string, string[]>();
  for (const { eventType, guard, target = [] } of [
    ...[...source.transitions.values()].flat(),
    ...(source.always ?? []),
  ]) {
    const label = [eventType, typeof guard === 'string' && `[${guard}]`].filter(Boolean).join(' ');
    for (const id of target.map(idOf)) labels.set(id, [...(labels.get(id) ?? []), label]);
  }
  return [...labels].map(([target, events]) => `${idOf(source)} --> ${target}: ${events.join(', ')}`);
}

function linesOf(node: AnyStateNode): string[] {
  const states = childrenOf(node).map((child) => {
    const declaration = `state "${child.key}" as ${idOf(child)}`;
    return childrenOf(child).length === 0
      ? [declaration]
      : [`${declaration} {`, ...linesOf(child).map((line) => `  ${line}`), '}'];
  });
  if (node.type === 'parallel') return states.flatMap((lines, index) => (index === 0 ? lines : ['--', ...lines]));
  return [
    ...node.initial.target.map((first: AnyStateNode) => `[*] --> ${idOf(first)}`),
    ...states.flat(),
    ...childrenOf(node).flatMap(arrowsFrom),
  ];
}

/** A Mermaid diagram of the events that change state. Those that change only the context are left out. */
export function statechartDiagram(machine: AnyStateMachine): string {
  return ['```mermaid', 'stateDiagram-v2', ...linesOf(machine.root).map((line) => `  ${line}`), '```'].join('\n');
}
