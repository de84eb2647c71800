import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { statechartDiagram } from '../../build/statechart-diagram';
import { cardenio } from '../../shared/activities/cardenio';

const PAGE = 'docs/architecture.md';
const DIAGRAM = /```mermaid\nstateDiagram.*?```/s;

test('the diagram in the docs is the one that the machine gives (REDRAW=1 rewrites it)', () => {
  const diagram = statechartDiagram(cardenio.machine);
  if (process.env.REDRAW) writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(DIAGRAM, diagram));
  expect(readFileSync(PAGE, 'utf8').match(DIAGRAM)[0]).toBe(diagram);
});
