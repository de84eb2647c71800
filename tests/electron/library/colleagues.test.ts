import { expect, test } from 'vitest';
import { wholeSetupOf } from '../../../electron/stage/setup/setups';
import { structures } from '../../../shared/activities/structures';
import { workshop } from '../../../shared/activities/workshop';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { planOf, talk, whole } from '../../shared/workshop/support';
import { emptyTheatre, restarted } from '../archive/support';
import { troupeOf } from '../archive/theatre';

const shelf = ({ stage }, kind) => stage.library.all({ kind });
const namesOn = (theatre, kind) => shelf(theatre, kind).map(({ data }) => data.name);
const playing = (structureId) => planOf([{ ...newBlock('game'), game: 'structures', setup: { structureId } }]);

async function withGame(name, card) {
  const theatre = await emptyTheatre();
  await theatre.save('prompt-deck', 'deck', { name: `${name}’s deck`, cards: [card] });
  await theatre.save('structure', 'game', { name, beats: [{ id: 'one', prompts: [{ id: 'place', deck: 'deck' }] }] });
  await theatre.save('plan', 'plan', { ...playing('game'), name: `${name}’s plan` });
  return theatre;
}

/** Each structure's name, with the cards that it would be played with. */
const cardsOf = (theatre) =>
  shelf(theatre, 'structure').map(({ data }) => [data.name, whole(data, theatre.stage.library).decks[0].cards]);

test('the first troupe of each computer has an id of its own, which a restart keeps', async () => {
  const [one, other] = [await emptyTheatre(), await emptyTheatre()];
  const { troupe } = one.view.settings;
  expect(other.view.settings.troupe).not.toBe(troupe);
  expect((await restarted(one)).view.settings.troupe).toBe(troupe);
});

test('two first troupes of an older release each keep their own runs and plan, and tonight’s stays chosen', async () => {
  const classes = [
    ['Ines', 'Kofi', 'Sam', 'Wren'],
    ['Ada', 'Bo', 'Cy', 'Dee'],
  ];
  const [theirs, mine] = [await emptyTheatre(), await emptyTheatre({ startsAt: Date.UTC(2026, 1, 1, 18) })];
  for (const [place, theatre] of [theirs, mine].entries()) {
    await theatre.save('troupe', 'our-troupe', troupeOf(classes[place]));
    await theatre.save('plan', 'plan', planOf([talk(classes[place][0], 1)]));
    await theatre.save('workshop-setup', 'current', { planId: 'plan' });
    await theatre.play();
  }
  await mine.take(await theirs.order('packEverything'));
  const later = await restarted(mine);
  expect(later.view.settings.troupe).toBe('our-troupe');
  const restored = shelf(later, 'troupe').find(({ id }) => id !== 'our-troupe');
  expect(restored.data.name).toBe('Our troupe (from a file)');
  for (const [place, troupe] of [restored.id, 'our-troupe'].entries()) {
    const { days, people } = await later.order('readRegister', { troupe });
    expect([days.length, people.map(({ name }) => name).sort()]).toEqual([1, classes[place]]);
    await later.order('changeSettings', { changes: { troupe } });
    expect(wholeSetupOf(later.stage, workshop).plan.blocks[0].title).toBe(classes[place][0]);
  }

  await theirs.save('troupe', 'our-troupe', troupeOf([...classes[0], 'Zoë']));
  const { clashes, newRuns } = await later.preview(await theirs.order('packEverything'));
  expect([clashes.map(({ label }) => label), newRuns]).toEqual([
    ['The troupe “Our troupe” (yours is “Our troupe (from a file)”)'],
    0,
  ]);
});

test('a shared plan brings its structure and that one’s deck, and lists each that has the id of mine', async () => {
  const [theirs, mine] = [await withGame('Theirs', 'A barn'), await withGame('Mine', 'A windmill')];
  const file = await theirs.order('packDocument', { kind: 'plan', id: 'plan' });
  expect((await mine.preview(file)).clashes.map(({ key }) => key)).toEqual([
    'prompt-deck/deck',
    'structure/game',
    'plan/plan',
  ]);
  await mine.order('takeShare', { choices: {} });
  expect(cardsOf(mine)).toEqual([
    ['Mine', ['A windmill']],
    ['Theirs', ['A barn']],
  ]);
  const games = shelf(mine, 'plan').map(({ data }) => whole(data, mine.stage.library).blocks[0].setup.structure.name);
  expect(games).toEqual(['Mine', 'Theirs']);
  expect(await mine.preview(file)).toMatchObject({ additions: [], clashes: [], alreadyHere: 3 });
});

test('so does a plan that release 0.2.0 shared, with copies inside it', async () => {
  const [theirs, mine] = [await withGame('Theirs', 'A barn'), await withGame('Mine', 'A windmill')];
  const data = whole(shelf(theirs, 'plan')[0].data, theirs.stage.library);
  const documents = [{ kind: 'plan', id: 'old', file: { format: 'make-haste/plan', version: 1, data } }];
  const text = JSON.stringify({ format: 'make-haste/share', version: 1, data: { documents, runs: [] } });
  expect((await mine.preview({ name: 'old.makehaste', text })).clashes.map(({ label }) => label)).toEqual([
    'The deck of prompts “Theirs’s deck” (yours is “Mine’s deck”)',
    'The game “Theirs” (yours is “Mine”)',
  ]);
  await mine.order('takeShare', { choices: {} });
  expect(cardsOf(mine).at(-1)).toEqual(['Theirs', ['A barn']]);
});

test.each([
  [
    {},
    [
      ['Ours', ['Spoilt']],
      ['Ours (from a file)', ['A barn']],
    ],
    [],
  ],
  [{ 'prompt-deck/deck': 'theirs' }, [['Ours', ['A barn']]], [['Spoilt']]],
])('a backup restored three times over a spoilt deck gives one good copy (%j)', async (choices, expected, binned) => {
  const theatre = await withGame('Ours', 'A barn');
  await theatre.save('structures-setup', 'current', { structureId: 'game' });
  const backup = await theatre.order('packEverything');
  await theatre.save('prompt-deck', 'deck', { name: 'Ours’s deck', cards: ['Spoilt'] });
  for (let time = 0; time < 3; time++) await theatre.take(backup, choices);
  expect(cardsOf(theatre)).toEqual(expected);
  expect(shelf(theatre, 'deleted-prompt-deck').map(({ data }) => data.cards)).toEqual(binned);
  expect(wholeSetupOf(theatre.stage, structures).structureId).toBe('game');
});

test('drills are shared by the list that they came in', async () => {
  const [theirs, mine] = [await emptyTheatre(), await emptyTheatre()];
  for (const [title, list] of [
    ['Hum', 'Voice'],
    ['Sing', 'Voice'],
    ['Hop', undefined],
  ])
    await theirs.save('drill', title, { focus: '', list, block: { ...newBlock('drill'), title } });
  const { shareable } = await theirs.order('listBackups');
  expect(shareable.map(({ name, noun }) => `${name}, ${noun}`)).toEqual([
    'Voice, list of drills',
    'My drills, list of drills',
  ]);
  await mine.take(await theirs.order('packDocument', shareable[0]));
  expect(shelf(mine, 'drill').map(({ id }) => id)).toEqual(['Hum', 'Sing']);
});

test('a game that is added during a class is played with the troupe’s own cards', async () => {
  const theatre = await withGame('Ours', 'A barn');
  await theatre.begin('workshop');
  await theatre.go();
  await theatre.act({ type: 'cutIn', block: playing('game').blocks[0] });
  await theatre.go();
  expect(JSON.stringify(theatre.view.room.slide)).toContain('A barn');
  expect(namesOn(theatre, 'structure')).toEqual(['Ours']);
});
