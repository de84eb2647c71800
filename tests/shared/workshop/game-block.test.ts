import { describe, expect, test } from 'vitest';
import { activities } from '../../../shared/activities';
import { workshop } from '../../../shared/activities/workshop';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { blockFor } from '../../../shared/activities/workshop/plan/blocks';
import { planFrom } from '../../../shared/activities/workshop/plan/from-reading';
import { planToCsv } from '../../../shared/activities/workshop/plan/plan-csv';
import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { fairness } from '../../../shared/archive/fairness';
import { detailOf } from '../../../shared/archive/runs';
import { gamesOf } from '../../../shared/evening/guests';
import { Run } from '../../../shared/evening/run';
import { readList } from '../../../shared/importing/read-list';
import { sheetsFromText } from '../../../shared/importing/sources/text';
import { LooseDocuments } from '../../../shared/library/loose-documents';
import { NO_DOCUMENTS } from '../../../shared/library/shelf';
import { people } from '../../support/rehearsal';
import { GAMES, GUESTS, groupsOn, MIN, planOf, rehearse, scenes, talk, WHOLE_PLANS, whole } from './support';

const game = (title) => blockFor(GAMES.find((one) => one.title === title));
const ours = (structure, structureId = null) => ({
  ...game('Harold'),
  title: 'Ours',
  setup: { structure, structureId },
});
const duet = () => ours({ beats: [{ id: 'a', who: { kind: 'some', fewest: 2, most: 2 } }] });
const setupWith = (blocks) => workshop.setupSchema.parse({ plan: planOf(blocks) });
function planIn(text) {
  const { plan, taken } = planFrom(readList(sheetsFromText(text)), 'Pasted', {
    guests: GUESTS,
    library: GAMES.map(blockFor),
    heads: 0,
  });
  return { plan, warnings: taken.warnings };
}
/** From a duet's Places to its end, a minute later. Gives its cast. */
function playDuet(run) {
  const { players } = run.go().context.current;
  run.go().wait(MIN).go();
  return players;
}

test('a block is one particular structure, with its name and minutes', () => {
  const run = rehearse([game('Party Quirks'), game('La Ronde')]);
  expect(run.operator.ahead).toMatchObject([{ title: 'Party Quirks', seconds: 420 }, { title: 'La Ronde' }]);
  expect(run.go().summary.title).toBe('Party Quirks');
  expect(run.goUntil(() => run.run.hasEnded).run.record(run.now).guests).toMatchObject([
    { facts: { title: 'Party Quirks' } },
    { facts: { title: 'La Ronde' } },
  ]);
});

test('a block’s set-up is completed once, and replays from the journal', () => {
  const run = rehearse([duet()]).go(3);
  expect(run.entries[0].chosen[0]).toMatchObject(['setup', { structure: { form: 'short' } }]);
  const replayed = new Run(run.run.header, activities);
  for (const entry of JSON.parse(JSON.stringify(run.entries))) replayed.apply(entry);
  expect(replayed.games.guest.state.context).toEqual(run.context);
});

function libraryOf(kind, id, data) {
  const library = new LooseDocuments(NO_DOCUMENTS);
  library.save({ kind }, id, data);
  return library;
}

test('no game is listed twice, and the troupe’s own are listed too', () => {
  const titles = [...READY_DRILLS.map(({ block }) => block), ...GAMES].map(({ title }) => title);
  expect(new Set(titles).size).toBe(titles.length);
  const data = { ...game('Harold').setup.structure, name: 'Maude', minutes: 12 };
  const [first] = gamesOf(GUESTS, libraryOf('structure', 'maude', data));
  expect(blockFor(first)).toMatchObject({ title: 'Maude', seconds: 720, setup: { structureId: 'maude' } });
});

test.each([0, 4, 14])('the ready plans can begin with %i names, and the longest has a structure', (heads) => {
  const plans = WHOLE_PLANS;
  for (const { blocks } of plans) expect(workshop.setupProblem(setupWith(blocks), people(heads), GUESTS)).toBeNull();
  expect(plans[2].blocks).toContainEqual(expect.objectContaining({ kind: 'game', title: 'Sit, Stand, Lean' }));
});

describe('a block that cannot be played', () => {
  const faults = [
    [game('Party Quirks'), /^“Party Quirks” cannot be played\. Beat 1 needs 4 players, and 3 are here\.$/],
    [ours({ beats: [] }), /^“Ours” cannot be played\. This game has no beats/],
    [ours({ beats: 'many' }), /^“Ours” cannot be played\..*beats/],
  ];

  test.each(faults)('is named at set-up, and is still kept whole (%#)', (block, problem) => {
    const setup = setupWith([talk('Welcome', 5), block]);
    expect(workshop.setupProblem(setup, people(3), GUESTS)).toMatch(problem);
    expect(planShelf.schema.parse(setup.plan).blocks[1].setup).toEqual(block.setup);
  });

  test.each(faults)('is refused during a run (%#)', (block, problem) => {
    const run = rehearse([talk('Welcome', 5)], { heads: 3 }).go();
    for (const type of ['addNext', 'cutIn']) expect(run.attempt({ type, block }).reason).toMatch(problem);
  });
});

test('a block plays the saved structure, deleted or not, and is named at set-up if there is none', () => {
  const structure = { ...game('Montage').setup.structure, about: 'Edited' };
  const setup = setupWith([{ ...game('Montage'), setup: { structureId: 'maude' } }]);
  for (const kind of ['structure', 'deleted-structure'])
    expect(whole(setup, libraryOf(kind, 'maude', structure)).plan.blocks[0].setup.structure).toEqual(structure);
  expect(workshop.setupProblem(whole(setup), people(6), GUESTS)).toBe(
    '“Montage” cannot be played. Its game is not in the library. Choose another.',
  );
});

describe('in a spreadsheet', () => {
  test('every structure reads back whole, whatever its text', () => {
    const odd = ours({ name: '=1+1', about: 'a,  "b";\tc | d', howToPlay: '即興\n<b>x</b>' });
    const plan = planOf([...GAMES.map(blockFor), odd]);
    expect(planIn(planToCsv(plan, GUESTS))).toEqual({ plan, warnings: [] });
  });

  test('a set-up that was cut short is named', () => {
    const { warnings } = planIn(planToCsv(planOf([duet()]), GUESTS).replace('""structureId"":null}', ''));
    expect(warnings).toEqual([{ row: 2, text: expect.stringMatching(/\(Ours\) keeps only its length.*setup/) }]);
  });

  test('a structure is known by its title', () => {
    expect(planIn('Warm-up - 5 min\nHarold - 25 min').plan.blocks[1]).toMatchObject({
      seconds: 1500,
      setup: { structure: { name: 'Harold' } },
    });
  });
});

describe.each([1, 2, 3])('over a whole evening (seed %i)', (seed) => {
  test('nobody is cast twice while another waits, whichever block cast them', () => {
    const run = rehearse([duet(), duet(), scenes({ groupSize: 1 }), duet()], { heads: 7, seed });
    const cast = [...playDuet(run.go()), ...playDuet(run.go())];
    cast.push(...groupsOn(run.go())[0]);
    run.go().act({ type: 'nextBlock' });
    cast.push(...playDuet(run));
    expect(new Set(cast).size).toBe(7);
  });

  test('a structure keeps apart those whom the workshop does', () => {
    const run = rehearse([duet()], { heads: 3, seed });
    for (const other of ['p2', 'p3']) run.act({ type: 'keepApart', pair: ['p1', other], isApart: true });
    expect([['p1'], ['p2', 'p3']]).toContainEqual(run.go(2).context.current.players.toSorted());
  });
});

test('the report and Fairness count turns and games by the same sum', () => {
  const run = rehearse([scenes(), duet()], { heads: 2 })
    .go(2)
    .wait(2 * MIN);
  playDuet(run.act({ type: 'nextBlock' }));
  const record = run.go().run.record(run.now);
  expect(record.facts.people[0]).toMatchObject({ turns: 1, stageTime: 2 * MIN });
  expect(detailOf(record, activities).keepsakes[0].sections[1].rows[0]).toEqual({
    text: 'Ines',
    aside: '2 turns · 3:00 on stage · 1 partner',
  });
  const attended = [{ record, sittings: run.run.rollCall.sittings }];
  expect(fairness(attended, { people: people(2) }).people[0]).toMatchObject({ turns: 2, stageTime: 3 * MIN, runs: 1 });
});
