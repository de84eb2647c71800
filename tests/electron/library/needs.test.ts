import { expect, test } from 'vitest';
import { registerToCsv } from '../../../shared/archive/register';
import { mirrors, planOf, scenes } from '../../shared/workshop/support';
import { emptyTheatre } from '../archive/support';
import { filesIn, troupeOf } from '../archive/theatre';

const NEEDS = ['hearing', 'mobility'];
const LEAK = /hearing|mobility/;

/** Ada has needs, and Sam comes with her. */
async function classWith(changes = { p1: { needs: NEEDS }, p5: { companionOf: 'p1' } }) {
  const theatre = await emptyTheatre();
  await theatre.order('changeSettings', { changes: { troupe: 'ours' } });
  await theatre.save('plan', 'lesson', planOf([mirrors(), scenes()]));
  await theatre.save('workshop-setup', 'current', { planId: 'lesson' });
  await describeClass(theatre, changes);
  return theatre;
}

function describeClass(theatre, changes) {
  const troupe = troupeOf(['Ada', 'Ben', 'Chloé', 'Dev', 'Sam'], 'Thursday');
  return theatre.save('troupe', 'ours', {
    ...troupe,
    people: troupe.people.map((one) => ({ ...one, ...changes[one.id] })),
  });
}

async function teach(theatre) {
  const id = await theatre.begin('workshop');
  await theatre.goUntil(undefined, 40_000);
  await theatre.order('goHome');
  return id;
}

function watch({ stage }, viewer) {
  const texts = [];
  stage.connect(viewer, (text) => texts.push(text));
  return texts;
}

const peopleIn = ({ stage }) => stage.library.get({ kind: 'troupe' }, 'ours').people;

test('needs reach no other screen, no view of the console, and no journal or record', async () => {
  const theatre = await classWith();
  const roles = ['audience', 'performers', 'screen', 'wings', 'remote', 'control', 'visitor'];
  const others = [...roles.map((role) => ({ role })), { role: 'player', seat: 'p1' }].map((one) => watch(theatre, one));
  const console = watch(theatre, { role: 'operator' });
  await teach(theatre);
  await theatre.close();

  for (const texts of others) expect(texts.join()).not.toMatch(LEAK);
  expect(others.filter((texts) => texts.join().includes('Ada')).length).toBeGreaterThan(4);
  const views = console.filter((text) => JSON.parse(text).type === 'view');
  expect(views.join()).toContain('Mirrors');
  expect(views.join()).not.toMatch(LEAK);

  // A journal copies the games, which say what they lean on whoever plays.
  const without = await classWith({ p5: { companionOf: 'p1' } });
  await teach(without);
  await without.close();
  const mentions = ({ folder }) =>
    Object.entries(filesIn(folder))
      .filter(([path]) => !/^(?:backups|library\/troupe)\//.test(path))
      .map(([, text]) => text.split(LEAK).length);
  expect(mentions(theatre)).toEqual(mentions(without));
});

test('a shared class has needs only when they are ticked, having listed them', async () => {
  const theatre = await classWith();
  const ours = { kind: 'troupe', id: 'ours' };
  expect(JSON.stringify(await theatre.order('packDocument', ours))).not.toMatch(LEAK);
  expect(await theatre.order('findReminders', ours)).toEqual([{ about: 'Ada', text: 'Needs: hearing and mobility' }]);

  const colleague = await emptyTheatre();
  await colleague.take(await theatre.order('packDocument', { ...ours, hasReminders: true }));
  expect(peopleIn(colleague)).toEqual(peopleIn(theatre));
});

test('a colleague’s version with no needs leaves ours as they were', async () => {
  const [theatre, colleague] = [await classWith(), await emptyTheatre()];
  const ours = { kind: 'troupe', id: 'ours' };
  await colleague.take(await theatre.order('packDocument', ours));
  await colleague.save('troupe', 'ours', { name: 'Friday', people: peopleIn(colleague) });
  await theatre.take(await colleague.order('packDocument', ours), { 'troupe/ours': 'theirs' });
  expect(theatre.stage.library.get({ kind: 'troupe' }, 'ours').name).toBe('Friday');
  expect(peopleIn(theatre)[0].needs).toEqual(NEEDS);
});

test('a companion goes with their student, even a late one, and is not a player', async () => {
  const theatre = await classWith({ p1: { isHere: false }, p5: { companionOf: 'p1' } });
  const room = watch(theatre, { role: 'audience' });
  await theatre.begin('workshop');
  await theatre.order('arrive', { name: 'Ada' });
  expect((await theatre.attempt('arrive', { name: 'Sam' })).ruling.reason).toContain('companion');
  await theatre.go();
  expect(theatre.view.place.roster.map(({ name }) => name)).toEqual(['Ben', 'Chloé', 'Dev', 'Ada']);
  expect(room.at(-1)).toContain('Ada (with Sam)');
});

test('a companion who was once taken for a player leaves the register and the fairness chart', async () => {
  const theatre = await classWith({});
  await teach(theatre);
  const register = async () => registerToCsv(await theatre.order('readRegister', { troupe: 'ours' }));
  expect(await register()).toContain('Sam');
  await describeClass(theatre, { p5: { companionOf: 'p1' } });
  expect((await register()).match(/Ada|Sam/g)).toEqual(['Ada']);
  expect(JSON.stringify(await theatre.order('readFairness', { troupe: 'ours' }))).not.toContain('Sam');
});
