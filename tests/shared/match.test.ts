import { describe, expect, test } from 'vitest';
import { viewFor } from '../../electron/stage/views/views';
import { activities } from '../../shared/activities';
import { score } from '../../shared/activities/score';
import { workshop } from '../../shared/activities/workshop';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { partsFor, scoringProblem, withPart } from '../../shared/activities/workshop/scoring';
import { shelvesOf } from '../../shared/documents/library';
import { scriptOf } from '../../shared/evening/calls';
import { scoreViewOf } from '../../shared/evening/score';
import { stagingOf } from '../../shared/evening/staging';
import { asMatchCards, matchDeckFrom } from '../../shared/importing/match-cards';
import { sheetsFromFile } from '../../shared/importing/open-list';
import { readList } from '../../shared/importing/read-list';
import { withCopies } from '../../shared/library/copies';
import { NO_DOCUMENTS } from '../../shared/library/shelf';
import { matchDeckSchema, matchDeckShelf } from '../../shared/show/match-deck';
import { asMatch, TWO_TEAMS, teamName } from '../../shared/show/score';
import { inLanguage } from '../../shared/words/words';
import { snapshotOf } from '../contract/snapshot';
import { people, Rehearsal } from '../support/rehearsal';
import { planOf } from './workshop/support';

const card = (nature, title, seconds = 60) => ({ nature, title, howMany: '', category: '', seconds });
const CARDS = [card('mixed', 'One'), card('compared', 'Two'), card('compared', 'Three'), card('mixed', 'Four')];
const period = (minutes) => ({ ...newBlock('talk', minutes * 60), title: 'Period', score: 'period' });

function inPeriod(blocks = [period(40)], cards = CARDS) {
  const kept = { ...asMatch(TWO_TEAMS), matchDeck: { name: 'Ours', cards }, isInOrder: true };
  return new Rehearsal(workshop, { setup: { plan: { ...planOf(blocks), show: { score: kept } } } }).go();
}

const readyMatch = (seed) =>
  new Rehearsal(workshop, { seed, setup: withCopies({ planId: 'match' }, shelvesOf(activities), NO_DOCUMENTS) });

const board = ({ run }) => scoreViewOf(run.games);
const points = (play) => board(play).rows.map((row) => row.points);
const phase = (play) => board(play).match?.phase;
const toVote = (play) => play.goUntil(() => phase(play) === 'vote');

test('a mixed card is read, huddled over for 20 s, played to the clock and voted on', () => {
  const play = inPeriod().go();
  expect(board(play).match).toMatchObject({ phase: 'card', title: 'One', nature: 'Mixed improvisation', timer: null });
  expect(scriptOf(play.run.games, play.moment, { speaksCalls: true }).calls.at(-1).text).toBe(
    'Mixed improvisation. Title: One. Players: Any number. Category: Free. One minute.',
  );
  expect(phase(play.go().wait(19_999))).toBe('huddle');
  expect(phase(play.wait(1))).toBe('playing');
  expect(stagingOf(play.run.games, { hasAudience: true }, play.moment).isClockBackstage).toBe(false);
  expect(phase(play.act({ type: 'addTime', seconds: 30 }).wait(89_999))).toBe('playing');
  expect(phase(play.wait(1))).toBe('vote');
  play.act({ type: 'award', team: 2, points: 1 });
  expect(board(play)).toMatchObject({ shows: 'board', news: 'The vote goes to Blues' });
  expect(points(play)).toEqual([0, 1]);
  const cues = play.cues.map(({ name }) => name);
  expect(cues).toEqual(['block-start', 'card', 'huddle', 'scene-start', 'scene-end', 'vote', 'point']);
  expect(scoreViewOf(play.replay().games)).toEqual(board(play));
});

test('a compared card gives each team the whole length, the teams begin in turn, and a tie is a point each', () => {
  const play = inPeriod(undefined, CARDS.slice(1)).go(2);
  const on = () => [phase(play), board(play).match.team?.name];
  play.wait(20_000);
  expect(on()).toEqual(['playing', 'Reds']);
  play.wait(600_000);
  expect(on()).toEqual(['changeover', 'Blues']);
  play.go().wait(59_999);
  expect(on()).toEqual(['playing', 'Blues']);
  expect(points(play.wait(1).act({ type: 'tie' }))).toEqual([1, 1]);
  play.go();
  expect(on()).toEqual(['card', 'Blues']);
  play.act({ type: 'swapTurns' });
  expect(on()).toEqual(['card', 'Reds']);
});

test('a GO too many at the vote gives nobody a point, and Undo brings the vote back', () => {
  const play = toVote(inPeriod()).go();
  expect([points(play), board(play).news, play.goLabel]).toEqual([[0, 0], '', 'Draw a card']);
  expect(play.cues.map(({ name }) => name)).not.toContain('point');
  expect(phase(play.undo())).toBe('vote');
});

test('penalties are named, the third gives the other team a point, and one can be taken back', () => {
  const play = inPeriod().go(3);
  for (const penalty of ['cliche', 'stalling', 'hamming']) play.act({ type: 'foul', team: 1, penalty });
  expect(board(play).match).toMatchObject({
    phase: 'playing',
    penalty: 'Penalty against Reds: Hamming · A point to Blues',
  });
  expect(points(play)).toEqual([0, 1]);
  play.act({ type: 'foul', team: 1, isTakenBack: true });
  expect([points(play), board(play).match.penalty]).toEqual([[0, 0], 'Penalty against Reds: Stalling']);
  expect(board(toVote(play).go(2)).match.penalty).toBe('');
  const { sections } = score.fromFacts.parse(play.facts).keepsake();
  expect(sections.at(-1).rows.map(({ text, aside }) => [text, aside])).toEqual([
    ['Cliché', 'One'],
    ['Stalling', 'One'],
  ]);
});

test('a period ends by the clock, rings no bell over an improvisation, and may have one more card', () => {
  const play = toVote(inPeriod([period(20), newBlock('break')])).wait(25 * 60_000);
  expect(play.cues.map(({ name }) => name).filter((name) => ['warning', 'block-end'].includes(name))).toEqual([]);
  expect(play.go().goLabel).toBe('Start Break');
  expect(play.offers().map(({ label }) => label)).toContain('One more card');
  expect(toVote(play.act({ type: 'drawCard' })).go().goLabel).toBe('Start Break');
});

test('time that is added to a period’s block makes room for another card', () => {
  const play = toVote(inPeriod([period(4)]));
  expect(play.go().goLabel).not.toBe('Draw a card');
  expect(play.undo().act({ type: 'addTime', seconds: 60 }, { activity: 'workshop' }).go().goLabel).toBe('Draw a card');
});

test('a card that is drawn in place of another counts in its period', () => {
  const play = toVote(
    inPeriod([period(4)])
      .go()
      .act({ type: 'redraw' }),
  ).act({ type: 'tie' });
  expect(board(play).news).toBe('A tied vote: a point each');
  expect(play.goLabel).not.toBe('Draw a card');
});

test('a card that is put aside, or left part-way, does not come back, and the last card ends the periods', () => {
  const play = inPeriod([period(40), period(40)]).go();
  expect(board(play.act({ type: 'redraw' })).match.title).toBe('Two');
  play.go().act({ type: 'nextBlock' }, { activity: 'workshop' }).wait(60_000);
  expect(board(play)).toMatchObject({ shows: 'board', title: 'Period 2' });
  play.goUntil(({ run }) => run.hasEnded);
  const { improvisations } = play.run.record(play.now).score.match;
  expect(improvisations.map((one) => one.card.title)).toEqual(['Two', 'Three', 'Four']);
});

test('the ready match is played by GO alone, by lot, with no card twice and none to be fished for by Undo', () => {
  const titles = [1, 2].map((seed) => {
    const play = readyMatch(seed).goUntil(phase);
    const { title } = board(play).match;
    expect(board(play.undo().go()).match.title).toBe(title);
    play.goUntil(({ run }) => run.hasEnded);
    return play.run.record(play.now).score.match.improvisations.map((one) => one.card.title);
  });
  for (const played of titles) {
    expect(new Set(played).size).toBe(played.length);
    expect(played.length).toBeGreaterThanOrEqual(12);
    expect(played.length).toBeLessThanOrEqual(22);
  }
  expect(titles[0]).not.toEqual(titles[1]);
});

test('no screen, phone, desk or record of a plan is sent a card before it is drawn', () => {
  const play = inPeriod([newBlock('heading'), period(40)], [...CARDS, card('mixed', 'Marmalade')]);
  const roles = ['operator', 'audience', 'performers', 'remote', 'control', 'player'];
  const sent = () =>
    JSON.stringify([
      roles.map((role) => viewFor(snapshotOf(play.run), { viewer: { role, seat: 'p1' }, peek: null }, play.moment)),
      play.run.record(play.now),
    ]);
  play.goUntil(() => sent().includes('Marmalade'));
  expect(board(play).match).toMatchObject({ phase: 'card', title: 'Marmalade' });
});

test('there are 60 ready cards, and each reader has them and the usual teams retold', () => {
  const { cards } = matchDeckSchema.parse(matchDeckShelf.ready[0].data);
  expect(new Set(cards.map(({ title }) => title)).size).toBe(60);
  const play = readyMatch(1).goUntil(phase);
  const stretched = inLanguage('en-XA', () => scoreViewOf(play.run.shown.games));
  expect(stretched.match.title).not.toBe(board(play).match.title);
  expect(stretched.rows[0].name).not.toBe('Reds');
  expect(inLanguage('en-XA', () => teamName({ name: 'Reds', isTyped: true }, 0))).toBe('Reds');
});

test('a match that lacks cards or a period says so, and a period has a length', () => {
  const kept = asMatch(TWO_TEAMS);
  expect(score.setupProblem({ score: kept }, people(4), [])).toMatch(/no cards/);
  expect(scoringProblem({ ...planOf([newBlock('talk')]), show: { score: kept } })).toMatch(/no period/);
  expect(partsFor(newBlock('talk'), TWO_TEAMS)).not.toContain('period');
  expect(withPart(newBlock('heading'), 'period')).toMatchObject({ kind: 'talk', seconds: 2400, score: 'period' });
});

describe('a referee’s spreadsheet', () => {
  const read = async (text) =>
    readList(await sheetsFromFile('cards.csv', new TextEncoder().encode(text)), { kind: 'deck' });

  test.each([
    'Nature,Title,Number of players,Category,Length\nMixed,Le pont,Any,Free,3 min\nCompared,La tour,2,Rap,1:30',
    'Nature;Thème;Nombre de joueurs;Catégorie;Durée\nMixte;Le pont;Illimité;Libre;3\nComparée;La tour;2;Rap;1 min 30 par équipe',
    "N°;Type;Titre;Nb joueurs;Catégorie;Durée\n1;M;Le pont;;;03:00:00\n2;C;La tour;2;Rap;1'30",
    'Título,Tipo,Jugadores,Estilo,Duración\nLe pont,Mixta,Ilimitado,Libre,3 minutos\nLa tour,Comparada,2,Rap,90',
    'Art;Titel;Spielerzahl;Kategorie;Dauer (Sek.)\ngemischt;Le pont;beliebig;frei;180\nVergleich;La tour;2;Rap;90',
    'Spielart;Thema;Anzahl der Spieler;Stil;Zeit\nGemischt;Le pont;;;3:00\nVerglichen;La tour;2;Rap;1,5',
  ])('comes in: %s', async (text) => {
    const reading = await read(text);
    expect(matchDeckFrom(reading, 'Ours')).toEqual({
      name: 'Ours',
      cards: [card('mixed', 'Le pont', 180), { ...card('compared', 'La tour', 90), howMany: '2', category: 'Rap' }],
    });
    expect(asMatchCards(reading).warnings).toEqual([]);
  });

  test('names the row whose nature or length cannot be read', async () => {
    const { warnings } = asMatchCards(await read('Nature,Title,Length\nMixed,One,2\nOdd,Two,a while\nMixed,Three,2'));
    expect(warnings.map(({ text }) => text)).toEqual([
      'Row 3 (Two) does not say mixed or compared, so it is mixed.',
      'Row 3 (Two) has no length that can be read, so it lasts 3 min.',
    ]);
  });
});
