import { expect, test } from 'vitest';
import { wholeSetupOf } from '../../../electron/stage/setup/setups';
import { activities } from '../../../shared/activities';
import { cardenio } from '../../../shared/activities/cardenio';
import { GENRES } from '../../../shared/activities/cardenio/content';
import { workshop } from '../../../shared/activities/workshop';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { planOf, talk } from '../../shared/workshop/support';
import { putFiles } from '../../support/samples/data-files';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, restarted } from '../archive/support';
import { filesIn, troupeOf } from '../archive/theatre';

const dataOn = ({ stage }, kind) => stage.library.all({ kind }).map(({ data }) => data);
const without = (value, ...fields) =>
  JSON.parse(JSON.stringify(value, (key, one) => (fields.includes(key) ? undefined : one)));

function openOld(documents) {
  const folder = scratchFolder();
  const files = Object.entries(documents).map(([path, data]) => [
    `library/${path}.json`,
    JSON.stringify({ format: `make-haste/${path.split('/')[0]}`, version: 1, data }),
  ]);
  putFiles(folder, Object.fromEntries(files));
  return emptyTheatre({ folder });
}

test.each(['0.1.0', '0.2.0', 'journal-2'])(
  'each set-up of %s would play just what it held, and moves once',
  async (set) => {
    const original = Object.entries(filesIn(`tests/fixtures/${set}/data`)).filter(([path]) =>
      path.startsWith('library/'),
    );
    const folder = scratchFolder();
    putFiles(folder, Object.fromEntries(original));
    const theatre = await emptyTheatre({ folder });
    for (const [path, text] of original.filter(([one]) => one.includes('-setup/'))) {
      const activity = activities.find(({ id }) => path.includes(`/${id}-setup/`));
      // Ready material had no id then.
      const held = JSON.parse(text, (key, value) => (key.endsWith('Id') && value === null ? undefined : value)).data;
      expect(wholeSetupOf(theatre.stage, activity)).toMatchObject(held);
    }
    await theatre.stage.store.writer.settled();
    const moved = filesIn(folder);
    for (const [path, text] of original.filter(([one, before]) => moved[one] !== before))
      expect(moved[path.replace('library', 'before-update')], path).toBe(text);
    await (await restarted(theatre)).stage.store.writer.settled();
    const inLibrary = (files) => Object.entries(files).filter(([path]) => path.startsWith('library/'));
    expect(inLibrary(filesIn(folder))).toEqual(inLibrary(moved));
  },
);

test.each(Object.entries(GENRES))(
  'a copy of %s from before ties and needs is the ready one, unless it was changed',
  async (id, genre) => {
    const older = without(genre, 'ties', 'needs');
    older.deck.cards.pop();
    const theatre = await openOld({ 'cardenio-setup/current': older });
    expect(wholeSetupOf(theatre.stage, cardenio)).toMatchObject({ castId: id, phrasesId: id, cast: genre.cast });
    expect([dataOn(theatre, 'cast'), dataOn(theatre, 'deck')]).toEqual([[], [older.deck]]);
  },
);

test('each class’s plan is kept: a ready one, a saved one that it followed, and one that was only a copy', async () => {
  const classWith = (plan, planId) => ({ ...troupeOf(['Ines']), setups: { workshop: { plan, planId } } });
  const [saved, stale, lost] = ['Saved', 'Stale', 'Lost'].map((title) => planOf([talk(title, 5)]));
  const theatre = await openOld({
    'plan/saved': saved,
    'troupe/a': troupeOf(['Sam']),
    'troupe/b': classWith(without(USUAL_PLAN, 'drillId'), null),
    'troupe/c': classWith(stale, 'saved'),
    'troupe/d': classWith(lost, 'gone'),
  });
  const plans = [];
  for (const troupe of ['b', 'c', 'd']) {
    await theatre.order('changeSettings', { changes: { troupe } });
    plans.push(wholeSetupOf(theatre.stage, workshop).plan);
  }
  expect(plans).toEqual([USUAL_PLAN, saved, { ...lost, name: 'Tuesday (as it was)' }]);
  expect(dataOn(theatre, 'plan')).toHaveLength(2);
});

test('a changed ready drill becomes the troupe’s own, with all that it took from the ready one', async () => {
  const [ready] = READY_DRILLS;
  const changed = without({ ...ready, block: { ...ready.block, words: 'Our way' } }, 'level', 'needs', 'question');
  const theatre = await openOld({
    'drills/my-drills': { name: 'My drills', drills: [changed] },
    'deleted-drills/x': { name: 'Hum', drills: [{ focus: '', block: talk('Hum', 1) }] },
  });
  expect(dataOn(theatre, 'drill')).toEqual([{ ...ready, block: { ...ready.block, words: 'Our way' } }]);
  expect(dataOn(theatre, 'deleted-drill')).toEqual([{ focus: '', block: talk('Hum', 1) }]);
});
