import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { statechartDiagram } from '../../build/statechart-diagram';
import { cardenio } from '../../shared/activities/cardenio';
import { stageChart } from '../../shared/evening/stage-chart';

const PAGE = 'docs/architecture.md';
const DIAGRAM = /```mermaid\nstateDiagram.*?```/gs;

test('the diagrams in the docs are those that the machines give (REDRAW=1 rewrites them)', () => {
  const diagrams = [statechartDiagram(cardenio.machine), statechartDiagram(stageChart, 4)];
  const toDraw = [...diagrams];
  const redrawn = readFileSync(PAGE, 'utf8').replace(DIAGRAM, () => toDraw.shift());
  if (process.env.REDRAW) writeFileSync(PAGE, redrawn);
  expect(readFileSync(PAGE, 'utf8').match(DIAGRAM)).toEqual(diagrams);
});
