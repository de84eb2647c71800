import { expect, test } from 'vitest';
import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import {
  withNewPrompt,
  withNewRole,
  withPromptChanged,
  withRoleChanged,
} from '../../../shared/activities/structures/editing/beat-changes';
import { readTitles, roomProblem } from '../../../shared/activities/structures/editing/beat-list';
import { readCards } from '../../../shared/activities/structures/editing/cards';
import { previewOf } from '../../../shared/activities/structures/editing/preview';
import { beatSchema, structureSchema } from '../../../shared/activities/structures/structure';

test('every beat of every ready structure has a preview, even with nobody here', () => {
  for (const structure of READY_STRUCTURES) {
    for (const [place, { title }] of structure.beats.entries()) {
      expect(previewOf(structure, place, []).find(({ slide }) => slide === 'scene').scene.title).toBe(title);
    }
  }
});

test('a beat that cannot be played still has a preview', () => {
  const prompts = [
    { id: 'a', deck: 'gone', goesTo: 'role', role: 'gone' },
    { id: 'b', seenBy: 'allBut', hiddenFrom: 'gone' },
  ];
  for (const who of [{ kind: 'same', beat: 'gone' }, { kind: 'some', fewest: 9, most: 2 }, { kind: 'oneStays' }]) {
    const structure = structureSchema.parse({ beats: [{ id: 'one', who, prompts, reveals: true }] });
    expect(previewOf(structure, 0, []).map(({ slide }) => slide)).toContain('scene');
  }
  expect(previewOf(structureSchema.parse({}), 0, [])).toMatchObject([{ slide: 'title' }]);
});

test('a secret role’s prompt is for its player alone, in whichever order the two are made', () => {
  const open = withNewRole(beatSchema.parse({ id: 'one' }), 'mole');
  const hide = (beat) => withRoleChanged(beat, 'mole', { isSecret: true });
  const prompt = (beat) => withNewPrompt(beat, 'mission');
  const give = (beat) => withPromptChanged(beat, beat.prompts[0], { goesTo: 'role', role: 'mole' });
  for (const beat of [prompt(hide(open)), hide(give(prompt(open))), give(hide(prompt(open)))]) {
    expect(beat.prompts).toMatchObject([{ goesTo: 'role', role: 'mole', seenBy: 'owner' }]);
  }
});

test('limits are named', () => {
  expect(roomProblem(100)).toBeNull();
  expect(roomProblem(101)).toContain('up to 100 beats');
  expect(readTitles('1A\r\n2. Game')).toEqual({ titles: ['1A', 'Game'], problem: null });
  expect(readCards(`One\n${'x'.repeat(301)}\nTwo`)).toEqual({
    cards: ['One', 'Two'],
    problem: 'Line 2 is left out: a card can have up to 300 letters.',
  });
  const { cards, problem } = readCards('A card\n'.repeat(2003));
  expect(cards).toHaveLength(2000);
  expect(problem).toBe('A deck can have up to 2,000 cards, which leaves out the last 3 lines.');
});
