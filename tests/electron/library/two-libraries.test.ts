import { expect, test } from 'vitest';
import { reopenJournal } from '../../../electron/storage/replay';
import { archivedPath } from '../../../electron/storage/run-files';
import { activities } from '../../../shared/activities';
import { western } from '../../../shared/activities/cardenio/content/western';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { binOf } from '../../../shared/documents/format';
import { shelvesOf } from '../../../shared/documents/library';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { mapReferences, referencesIn } from '../../../shared/library/references';
import { findOn, renamedOn } from '../../../shared/library/shelf';
import { pick } from '../../support/pick';
import { emptyTheatre } from '../archive/support';
import { filesIn, troupeOf } from '../archive/theatre';

const SHELVES = shelvesOf(activities);
const troupes = SHELVES.at(-1);
const IDS = ['a', 'b', 'our-troupe'];
const CLASSES = [
  ['Ines', 'Kofi', 'Sam', 'Wren'],
  ['Ines', 'Kofi', 'Sam', 'Wren', 'Zoë'],
  ['Ada', 'Bo', 'Cy', 'Dee'],
];

/** Few ids, names and contents, so that two libraries clash in every way. */
async function fill(theatre, dice) {
  const one = (items) => pick(dice, items);
  const [name, word] = [() => one(['Ours', 'Old']), () => one(['red', 'green', 'blue'])];
  const gameOf = (game, setup) => ({ ...newBlock('game'), id: game, game, setup });
  const makers = {
    cast: () => ({ ...western.cast, name: name(), spares: [{ name: word(), note: '' }] }),
    'prompt-deck': () => ({ name: name(), cards: [word()] }),
    structure: () => ({
      name: name(),
      about: word(),
      beats: [{ id: 'one', prompts: [{ id: 'place', deck: one([...IDS, 'places']) }] }],
    }),
    drill: () => ({ focus: word(), block: { ...newBlock('drill'), title: name() } }),
    plan: () => ({
      name: name(),
      startTime: null,
      finishTime: null,
      blocks: [
        { ...newBlock('drill'), words: word(), drillId: one([...IDS, 'mirrors']) },
        gameOf('structures', { structureId: one([...IDS, 'montage']) }),
        gameOf('cardenio', { castId: one([...IDS, 'noir']) }),
      ],
    }),
    troupe: () => troupeOf(one(CLASSES), name()),
  };
  for (const [kind, make] of Object.entries(makers))
    for (const id of IDS) await theatre.save(id === 'b' && dice.between(0, 1) ? `deleted-${kind}` : kind, id, make());
  for (const troupe of dice.shuffle(['a', 'our-troupe'])) {
    await theatre.order('changeSettings', { changes: { troupe } });
    await theatre.save('workshop-setup', 'current', { planId: one(IDS) });
    await theatre.begin('workshop');
    await theatre.go();
    await theatre.order('goHome');
  }
}

/** Without its name, which may gain a mark, and without a class's open plan, which is no part of the class. */
function plain(shelf, data) {
  const { setups: _, ...rest } = renamedOn(shelf, data, '');
  return rest;
}

/** What a document is, with each id replaced by what it stands for. */
function meaningOf(library, shelf, id) {
  const found = findOn(library, shelf, id);
  if (!found) return `dangling ${shelf.kind}/${id}`;
  return JSON.stringify(mapReferences(plain(shelf, found.data), SHELVES, (to, other) => meaningOf(library, to, other)));
}

const closureOf = (library, shelf, id) => [
  `${shelf.kind}/${id}`,
  ...referencesIn(plain(shelf, findOn(library, shelf, id).data), SHELVES).flatMap((to) =>
    closureOf(library, to.shelf, to.id),
  ),
];

async function survey({ stage }) {
  const { library } = stage;
  const documents = SHELVES.flatMap((shelf) =>
    [shelf, binOf(shelf)].flatMap((format) =>
      library.all(format).map(({ id, data }) => ({
        key: `${shelf.kind}/${id}`,
        isDeleted: format !== shelf,
        content: shelf.kind + JSON.stringify(mapReferences(plain(shelf, data), SHELVES, () => null)),
        meaning: meaningOf(library, shelf, id),
        closure: closureOf(library, shelf, id),
      })),
    ),
  );
  await stage.store.writer.settled();
  const runs = (await stage.records.all()).map((record) => {
    const { run } = reopenJournal(stage.store, archivedPath(record.id), activities);
    expect(run.record(run.lastTime)).toEqual(record);
    const named = [
      [troupes, record.troupe],
      [SHELVES.find(({ kind }) => kind === 'plan'), run.header.setup.planId],
      [SHELVES.find(({ kind }) => kind === 'drill'), record.facts.blocks[0].drillId],
    ];
    return {
      key: record.id,
      meaning: named.map(([shelf, id]) => meaningOf(library, shelf, id)).join(),
      closure: named.flatMap(([shelf, id]) => closureOf(library, shelf, id)),
    };
  });
  return { documents, runs };
}

const keptIn = ({ folder }) => Object.entries(filesIn(folder)).filter(([path]) => !path.startsWith('backups'));

async function expectToMerge(theatre, file, theirs, answer) {
  const mine = await survey(theatre);
  const { troupe } = theatre.view.settings;
  const { clashes, problems } = await theatre.preview(file);
  expect(problems).toEqual([]);
  const choices = Object.fromEntries(clashes.map(({ key }) => [key, answer()]));
  await theatre.order('takeShare', { choices });
  const after = await survey(theatre);
  const has = (field, { isDeleted = true, ...one }) =>
    after.documents.some((other) => other[field] === one[field] && (isDeleted || !other.isDeleted));
  const now = (key) => [...after.documents, ...after.runs].find((one) => one.key === key);

  expect(JSON.stringify(after)).not.toContain('dangling');
  expect(theatre.view.settings.troupe).toBe(troupe);
  const replaced = mine.documents.filter(({ key, meaning }) => now(key).meaning !== meaning).map(({ key }) => key);
  if (!Object.values(choices).includes('theirs'))
    expect(replaced.filter((key) => !key.startsWith('troupe/b'))).toEqual([]);
  for (const one of mine.documents) expect(has('content', { ...one, isDeleted: true }), `my ${one.key}`).toBe(true);
  for (const run of mine.runs.filter(({ closure }) => !closure.some((key) => replaced.includes(key))))
    expect(now(run.key).meaning, `my ${run.key}`).toBe(run.meaning);

  const isWanted = (key) => choices[key] !== 'mine';
  for (const one of theirs.documents.filter(({ key }) => isWanted(key))) {
    expect(has('content', one), `their ${one.key}`).toBe(true);
    if (one.closure.every(isWanted)) expect(has('meaning', one), `what their ${one.key} names`).toBe(true);
  }
  for (const run of theirs.runs.filter(({ closure }) => closure.every(isWanted)))
    expect(now(run.key).meaning, `their ${run.key}`).toBe(run.meaning);

  const files = keptIn(theatre);
  await theatre.take(file, choices);
  expect(keptIn(theatre)).toEqual(files);
}

const SEEDS = Number(process.env.SEEDS ?? 16);

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'two libraries whose ids and names clash lose nothing by opening each other’s backups (seed %i)',
  async (seed) => {
    const dice = diceFrom(seedRandom(seed));
    const keep = ['both', 'mine', 'theirs', null][seed % 4];
    const theatres = [await emptyTheatre(), await emptyTheatre({ startsAt: Date.UTC(2026, 1, 1) })];
    const sent = [];
    for (const theatre of theatres) {
      await fill(theatre, dice);
      sent.unshift([await theatre.order('packEverything'), await survey(theatre)]);
    }
    for (const [place, theatre] of theatres.entries())
      await expectToMerge(theatre, ...sent[place], () => keep ?? pick(dice, ['both', 'mine', 'theirs']));
  },
);
