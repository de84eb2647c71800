import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { unpackJournal } from '../../../electron/archive/unpack';
import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { newcomerIds } from '../../../shared/classes/newcomers';
import { weeksOf, withCancelled } from '../../../shared/classes/weeks';
import { troupeFormat, withReminders } from '../../../shared/documents/troupe';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { NO_CLASS_WISHES, withBond } from '../../../shared/people/class-wishes';
import { withCorrection } from '../../../shared/people/corrections';
import { withNames } from '../../../shared/people/names';
import { withRemoved } from '../../../shared/people/removal';
import { patchById } from '../../../shared/util/lists';
import { HOUR } from '../../../shared/util/time';
import { planOf, scenes, talk } from '../../shared/workshop/support';
import { emptyTheatre } from './support';
import { NAMES, troupeOf } from './theatre';

const ALL = ['notes', 'wishes', 'needs'];
const WEEK = 7 * 24 * HOUR;
const noteOf = (text) => ({ id: text, wall: 1, text, about: '', names: [] });

const idOf = ({ view }) => view.settings.troupe;
const classOf = (theatre) => theatre.stage.library.get(troupeFormat, idOf(theatre));
const planIn = (theatre, id) => theatre.stage.library.get(planShelf, id);
const personIn = (theatre, id) => classOf(theatre).people.find((one) => one.id === id);
const change = (theatre, how) => theatre.save('troupe', idOf(theatre), how(classOf(theatre)));
const changePerson = (theatre, id, changes) =>
  change(theatre, (troupe) => ({ ...troupe, people: patchById(troupe.people, id, changes) }));
const changePlan = (theatre, id, changes) => theatre.save('plan', id, { ...planIn(theatre, id), ...changes });
const fileFrom = (theatre, parts = ALL) => theatre.order('packClass', { troupe: idOf(theatre), parts });
const daysOf = async (theatre) => (await theatre.order('readRegister', { troupe: idOf(theatre) })).days;

async function teach(theatre, planId, note) {
  await theatre.order('setUpWeek', { troupe: idOf(theatre), planId });
  for (let press = 0; press < 4; press++) await theatre.go();
  await theatre.order('note', { text: note, isNextTime: true });
  const { id } = theatre.view.place;
  await theatre.order('goHome');
  theatre.clock.jump(WEEK);
  return id;
}

/** A class that has had its first week, and a colleague with an empty library, a week later. */
async function ends() {
  const home = await emptyTheatre();
  for (const id of ['w1', 'w2', 'w3'])
    await home.save('plan', id, { ...planOf([scenes({ notes: `REMINDER ${id}` }), talk('Goodbye', 5)]), name: id });
  const troupe = troupeOf(NAMES, 'Thursday');
  troupe.people[0].needs = ['hearing'];
  await home.save('troupe', idOf(home), {
    ...troupe,
    wishes: { ...NO_CLASS_WISHES, apart: [['p1', 'p2']] },
    unrecorded: ['p2'],
    nextTime: [noteOf('old home'), noteOf('old away')],
    course: {
      name: 'Term',
      firstDay: '2026-01-10',
      cancelled: [],
      weeks: ['w1', 'w2', 'w3'].map((planId) => ({ planId })),
    },
  });
  const firstRun = await teach(home, 'w1', 'PRIVATE NOTE');
  return { home, firstRun, away: await emptyTheatre({ startsAt: home.clock.wall() }) };
}

/** Each is made at one end, and returns whether a library has it. `own` holds what that end alone touches. */
const CHANGES = {
  async joins(theatre, { end }) {
    await change(theatre, (one) => ({
      ...one,
      people: [...one.people, { id: end, name: `New ${end}`, isHere: true }],
    }));
    return (where) => personIn(where, end)?.name === `New ${end}`;
  },
  async isRenamed(theatre, { end, stays }) {
    await changePerson(theatre, stays, { name: `Renamed ${end}` });
    return (where) => personIn(where, stays).name === `Renamed ${end}`;
  },
  async leaves(theatre, { leaves }) {
    await change(theatre, (one) => withRemoved(one, leaves));
    return (where) => !personIn(where, leaves) && classOf(where).removed.some(({ id }) => id === leaves);
  },
  async needs(theatre, { need }) {
    await changePerson(theatre, 'p1', { needs: [...(personIn(theatre, 'p1').needs ?? []), need] });
    return (where) => personIn(where, 'p1').needs.includes(need);
  },
  async wish(theatre, { stays }) {
    const pair = ['p1', stays];
    await change(theatre, (one) => ({
      ...one,
      wishes: { ...one.wishes, ...withBond(one.wishes, 'together', pair, true) },
    }));
    return (where) => classOf(where).wishes.together.some((one) => one.includes(stays));
  },
  async ticksOff(theatre, { end }) {
    await change(theatre, (one) =>
      withReminders(
        one,
        one.nextTime.filter(({ id }) => id !== `old ${end}`),
      ),
    );
    return (where) => classOf(where).nextTime.every(({ id }) => id !== `old ${end}`);
  },
  async corrects(theatre, { stays }) {
    await change(theatre, (one) => withCorrection(one, { day: '2026-01-10', person: stays }, 'absent'));
    return (where) => classOf(where).corrections.some(({ person }) => person === stays);
  },
  async cancels(theatre, { day }) {
    await change(theatre, (one) => ({ ...one, course: withCancelled(one.course, day, true) }));
    return (where) => weeksOf(classOf(where).course).every((week) => week.day !== day);
  },
  async addsWeek(theatre, { end }) {
    await theatre.save('plan', end, { ...planOf([]), name: end });
    await change(theatre, (one) => ({
      ...one,
      course: { ...one.course, weeks: [...one.course.weeks, { planId: end }] },
    }));
    return (where) => !!planIn(where, end) && classOf(where).course.weeks.some(({ planId }) => planId === end);
  },
  async editsOwnWeek(theatre, { end, week }) {
    await changePlan(theatre, week, { homework: `Own ${end}` });
    return (where) => planIn(where, week).homework === `Own ${end}`;
  },
  async editsSameWeek(theatre, { end }) {
    await changePlan(theatre, 'w1', { homework: `Same ${end}` });
    return (where) => where.stage.library.all(planShelf).some(({ data }) => data.homework === `Same ${end}`);
  },
  async teaches(theatre, { end, week }) {
    const id = await teach(theatre, week, `Taught ${end}`);
    return (where) =>
      where.stage.records.get(id).troupe === idOf(where) &&
      classOf(where).nextTime.some(({ text }) => text === `Taught ${end}`);
  },
};

const OWN = [
  { end: 'home', stays: 'p3', leaves: 'p5', need: 'sight', day: '2026-01-17', week: 'w3' },
  { end: 'away', stays: 'p4', leaves: 'p6', need: 'touch', day: '2026-01-24', week: 'w2' },
];

test.each([1, 2, 3, 4, 5, 6, 7, 8])('a class comes back with the changes of both ends (seed %i)', async (seed) => {
  const dice = diceFrom(seedRandom(seed));
  const { home, away } = await ends();
  await away.take(await fileFrom(home, seed % 2 ? ALL : ['notes', 'wishes']));
  const made = [];
  for (const [place, theatre] of [home, away].entries())
    for (const name of dice.shuffle(Object.keys(CHANGES)).slice(dice.between(0, 8)))
      made.push([`${OWN[place].end} ${name}`, await CHANGES[name](theatre, OWN[place])]);
  const lostAt = (where) => made.filter(([, isIn]) => !isIn(where)).map(([name]) => name);

  const back = await fileFrom(away);
  await home.take(back);
  expect(lostAt(home)).toEqual([]);
  expect(personIn(home, 'p1').needs).toContain('hearing');
  expect(home.stage.library.all(troupeFormat)).toHaveLength(1);
  expect(await daysOf(home)).toEqual(expect.arrayContaining(await daysOf(away)));
  expect(await home.preview(back)).toMatchObject({ additions: [], clashes: [], newRuns: 0 });

  await away.take(await fileFrom(home));
  expect(lostAt(away).filter((name) => !name.endsWith('editsSameWeek'))).toEqual([]);
});

test.each([[[]], [['notes']], [['wishes']], [['needs']], [['notes', 'wishes']]])(
  'a file with %j ticked holds nothing else that is private, and takes nothing away on its return',
  async (parts) => {
    const { home, away } = await ends();
    const [troupe, plan] = [classOf(home), planIn(home, 'w2')];
    const file = await fileFrom(home, parts);
    const journals = JSON.parse(file.text).data.runs.map(({ journal }) => journal && unpackJournal(journal));
    const text = [file.text, ...journals].join();
    const signs = { notes: /PRIVATE NOTE|REMINDER|old home/, wishes: /"apart":\[\[/, needs: /"Ines"[^}]*hearing/ };
    expect(ALL.filter((part) => signs[part].test(text))).toEqual(parts);
    await away.take(file);
    expect(await daysOf(away)).toEqual(['2026-01-10']);
    expect(classOf(away).unrecorded).toEqual(['p2']);
    const back = await fileFrom(away);
    expect(await home.preview(back)).toMatchObject({ additions: [], clashes: [], newRuns: 0 });
    await home.take(back);
    expect([{ ...classOf(home), handovers: undefined }, planIn(home, 'w2')]).toEqual([troupe, plan]);
  },
);

test('what was changed at both ends is asked about, and neither a deleted run nor an older file comes back', async () => {
  const { home, away, firstRun } = await ends();
  await away.take(await fileFrom(home));
  await changePerson(home, 'p1', { name: 'Inès' });
  await home.order('deleteRun', { run: firstRun });
  await change(away, (one) => withRemoved(one, 'p1'));
  const older = await fileFrom(away);
  await teach(away, 'w2', 'Louder');
  const newer = await fileFrom(away, ['needs']);
  expect((await home.preview(newer)).clashes).toMatchObject([{ label: '“Inès”, whom they removed' }]);
  await home.take(newer);
  await home.take(older);
  expect(personIn(home, 'p1')).toMatchObject({ name: 'Inès', needs: ['hearing'] });
  expect(await daysOf(home)).toEqual(['2026-01-17']);
});

test('someone who is added at both ends is one person, with the days of both', async () => {
  const { home, away } = await ends();
  await away.take(await fileFrom(home));
  await change(home, (one) => ({ ...one, people: withNames(one.people, ['Kit'], newcomerIds(one, randomUUID)) }));
  await away.order('setUpWeek', { troupe: idOf(away), planId: 'w2' });
  for (let press = 0; press < 4; press++) await away.go();
  await away.order('arrive', { name: 'Kit' });
  await away.go();
  await away.order('goHome');
  home.clock.jump(WEEK);
  await teach(home, 'w3', 'Louder');
  await home.take(await fileFrom(away));
  const { people } = await home.order('readRegister', { troupe: idOf(home) });
  expect(people.filter(({ name }) => name === 'Kit')).toMatchObject([{ marks: ['blank', 'present', 'present'] }]);
});

test('weeks come back in the order that one end gave them, and two orders are asked about', async () => {
  const { home, away } = await ends();
  const orderAt = (theatre) => classOf(theatre).course.weeks.map(({ planId }) => planId);
  const reorder = (theatre, ids) =>
    change(theatre, (one) => ({ ...one, course: { ...one.course, weeks: ids.map((planId) => ({ planId })) } }));
  await away.take(await fileFrom(home));
  await reorder(away, ['w1', 'w3', 'w2']);
  await CHANGES.addsWeek(home, { end: 'w4' });
  await home.take(await fileFrom(away));
  expect(orderAt(home)).toEqual(['w1', 'w3', 'w2', 'w4']);

  await reorder(home, ['w1', 'w2', 'w3', 'w4']);
  await home.take(await fileFrom(away));
  expect(orderAt(home)).toEqual(['w1', 'w2', 'w3', 'w4']);

  await reorder(away, ['w3', 'w1', 'w2']);
  expect((await home.preview(await fileFrom(away))).clashes).toMatchObject([{ label: 'The order of the weeks' }]);
});
