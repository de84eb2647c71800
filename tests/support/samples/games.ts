import { expect } from '@playwright/test';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { ONLY } from '../../../shared/documents/library';
import { people } from '../rehearsal';

const SURNAME = 'Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstone';

export const FOUR = people(4).map(({ name }) => name);
/** In several scripts, and every other name has 60 letters. */
export const EIGHTEEN = [
  ...people(12).map(({ name }) => name),
  'Noor',
  'Gwen',
  'ليلى',
  '王小明',
  'Bartholomew',
  'Jo',
].map((name, index) => (index % 2 ? `${name} ${SURNAME}`.slice(0, 60) : name));

export async function expectConsoleToFit(operator) {
  const hidden = await operator.locator('.console-middle').evaluate((box) => box.scrollHeight - box.clientHeight);
  expect(hidden, 'the middle of the console needs no scrolling').toBe(0);
}

/** A phone in each of these seats, by name. */
export async function seatAll(show, names) {
  const phones = {};
  for (const name of names) phones[name] = await show.seat(name);
  return phones;
}

/** Taps a button that goes once it has worked. */
export async function tapAway(within, name) {
  const button = within.getByRole('button', { name, exact: true });
  await button.tap();
  await expect(button).toBeHidden();
}

/** Begins a workshop whose plan is this game and then a talk, and stops at the game's first screen. */
export async function openAsGameBlock(show, game, firstStep) {
  const blocks = [
    { ...newBlock('game', 900), id: 'game', game },
    { ...newBlock('talk'), id: 'talk', title: 'Closing circle' },
  ];
  const plan = { name: 'Games night', startTime: null, finishTime: null, blocks };
  await show.order({ type: 'save', kind: 'workshop-setup', id: ONLY, data: { plan } });
  await show.editPlan(FOUR);
  await show.goUntil(firstStep);
}
