import { describe, expect, test } from 'vitest';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { planOf } from '../../shared/workshop/support';
import { emptyTheatre } from '../archive/support';
import { troupeOf } from '../archive/theatre';

const DRILL = { ...newBlock('drill'), title: 'Mirror', notes: 'Hush 1', variation: 'Hush 2', question: 'Hush 3' };
const STRUCTURE = {
  name: 'Lost',
  beats: [{ id: 'one', title: 'The desk', note: 'Hush 4' }],
  removed: [{ place: 1, beat: { id: 'two', title: 'Never', note: 'Never' } }],
};
const GAME = {
  ...newBlock('game'),
  title: 'Game',
  game: 'structures',
  setup: { structureId: 'lost' },
  notes: 'Hush 5',
};
const PLAN = {
  ...planOf([]),
  blocks: [
    { ...DRILL, id: 'a', drillId: 'mirror' },
    { ...GAME, id: 'b' },
  ],
};
const TROUPE = {
  ...troupeOf(['Al', 'Bo']),
  nextTime: [{ id: 'note', wall: 1, text: 'Hush 6', names: ['Al'], about: '' }],
  removed: [{ id: 'gone', name: 'Never', isHere: true, place: 2 }],
};
const DOCUMENTS = [
  ['drill', 'mirror', { focus: '', block: { ...DRILL, notes: 'Hush 7' } }],
  ['structure', 'lost', STRUCTURE],
  ['plan', 'plan', PLAN],
  ['troupe', 'ours', TROUPE],
];

async function leader() {
  const theatre = await emptyTheatre();
  for (const document of DOCUMENTS) await theatre.save(...document);
  return theatre;
}

const wordsIn = (value) => [...new Set(JSON.stringify(value).match(/Hush \d|Never/g))].sort();
const own = ({ stage }, kind, id) => stage.library.get({ kind }, id);

describe.each(DOCUMENTS)('a shared %s', (kind, id, data) => {
  test('has nothing private, and once ticked has just what was listed', async () => {
    const theatre = await leader();
    expect(wordsIn(await theatre.order('packDocument', { kind, id }))).toEqual([]);
    const listed = wordsIn(await theatre.order('findReminders', { kind, id }));
    expect(listed).toEqual(
      kind === 'plan'
        ? [1, 2, 3, 4, 5, 7].map((one) => `Hush ${one}`)
        : wordsIn(data).filter((word) => word !== 'Never'),
    );
    expect(wordsIn(await theatre.order('packDocument', { kind, id, hasReminders: true }))).toEqual(listed);
  });

  test.each([false, true])('is already here when it is brought back (reminders: %s)', async (hasReminders) => {
    const theatre = await leader();
    const file = await theatre.order('packDocument', { kind, id, hasReminders });
    expect(await theatre.preview(file)).toMatchObject({ additions: [], clashes: [], problems: [] });
  });

  test('brings a deleted one back with all that was private', async () => {
    const theatre = await leader();
    const [file, before] = [await theatre.order('packDocument', { kind, id }), own(theatre, kind, id)];
    await theatre.save(`deleted-${kind}`, id, before);
    await theatre.order('discard', { kind, id });
    await theatre.take(file);
    expect(own(theatre, kind, id)).toEqual(before);
  });

  test('keeps what was private when a colleague’s changes replace it', async () => {
    const [theatre, colleague] = [await leader(), await emptyTheatre()];
    await colleague.take(await theatre.order('packDocument', { kind, id }));
    const theirs = own(colleague, kind, id);
    const changes = kind === 'drill' ? { focus: 'Theirs' } : { name: 'Theirs' };
    await colleague.save(kind, id, { ...theirs, ...changes });
    const before = own(theatre, kind, id);
    await theatre.take(await colleague.order('packDocument', { kind, id }), { [`${kind}/${id}`]: 'theirs' });
    expect(own(theatre, kind, id)).toEqual({ ...before, ...changes });
  });
});

test('a spreadsheet’s copy of a structure has nothing private, and is known again when it comes back', async () => {
  const theatre = await leader();
  const data = planOf([{ ...GAME, notes: '' }]);
  expect(wordsIn(await theatre.order('takeCopies', { data, hasReminders: true }))).toEqual(['Hush 4']);
  const exported = await theatre.order('takeCopies', { data });
  expect([exported.blocks[0].setup.structure.name, wordsIn(exported)]).toEqual(['Lost', []]);
  await theatre.save('plan', 'again', exported);
  expect(own(theatre, 'plan', 'again').blocks[0].setup).toEqual({ structureId: 'lost' });
});

test('a backup has everything', async () => {
  expect(wordsIn(await (await leader()).order('packEverything'))).toEqual(wordsIn(DOCUMENTS));
});
