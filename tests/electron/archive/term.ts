import { western } from '../../../shared/activities/cardenio/content/western';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { newBlock, numbered } from '../../../shared/activities/workshop/plan/blocks';
import { onStage } from '../../../shared/evening/host-and-guest';
import { NO_CLASS_WISHES } from '../../../shared/people/class-wishes';
import { HOUR } from '../../../shared/util/time';
import { NAMES, troupeOf } from './theatre';

const LONG_NAME = 'Maximiliana-Wilhelmina Featherstonehaugh-Cholmondeley Junior';
const HARD_NAMES = [LONG_NAME, '王小明', 'ليلى عبد الرحمن', 'Ολυμπία', 'Zoë <b>&', 'प्रिया शर्मा'];
const LINES = [
  'The goat knows too much',
  '快走，天要亮了！',
  'أسرع، فالفجر قريب!',
  'Fetch the ladder, and my hat. '.repeat(10).trim(),
];

const contextOf = ({ stage }) => onStage(stage.live.run.games).state.context;

async function cardenio(theatre) {
  const title = 'The Most Lamentable Comedy of the Goat, 山羊の悲劇';
  await theatre.save('cardenio-setup', 'current', {
    castId: 'ours',
    deckId: 'ours',
    phrasesId: 'ours',
    title,
    plannedScenes: 3,
    memento: 'Not the goat',
  });
  await theatre.begin('cardenio');
  await theatre.goUntil('Signal the wrap');
  await theatre.order('note', { text: 'Cheat out towards the house.' });
  const [holder, other] = contextOf(theatre).scenes[0].appearances;
  await theatre.act({ type: 'death', character: other.character, killer: holder.player }, { allowAnyway: true });
  await theatre.act({ type: 'exit', player: other.player });
  await theatre.act({ type: 'enter', ...other }, { allowAnyway: true });
  for (const step of ['undo', 'redo']) await theatre.order(step);
  await theatre.goUntil('End the Final', 14_000);
  const living = contextOf(theatre).characters.filter(({ id }) => id !== other.character);
  await theatre.act({ type: 'wedding', couple: living.slice(0, 2).map(({ id }) => id) }, { allowAnyway: true });
  await theatre.goUntil('Curtain call');
  for (const [place, text] of LINES.entries()) await theatre.act({ type: 'remember', player: `p${place + 1}`, text });
  await theatre.goUntil();
}

async function tellStory(theatre) {
  while (contextOf(theatre).lines.length === 0) await theatre.go();
  for (const [place, text] of LINES.entries()) {
    await theatre.act({ type: 'write', line: place + 1, text });
    await theatre.go();
  }
  await theatre.act({ type: 'appear', hasAppeared: true });
  await theatre.act(
    { type: 'death', player: contextOf(theatre).lines.at(-1).player, victim: 'boy' },
    { allowAnyway: true },
  );
}

async function raven(theatre) {
  await theatre.save('raven-setup', 'current', {});
  await theatre.begin('raven');
  await tellStory(theatre);
  await theatre.goUntil();
}

async function courtroom(theatre) {
  await theatre.save('courtroom-setup', 'current', { cases: 3 });
  await theatre.begin('courtroom');
  await theatre.goUntil();
}

async function workshop(theatre) {
  const game = { ...newBlock('game', 120), game: 'raven' };
  const blocks = numbered([{ ...newBlock('talk', 30), title: 'ようこそ, and welcome' }, newBlock('turns', 60), game]);
  const plan = { name: 'Tuesday beginners', startTime: null, finishTime: null, blocks };
  await theatre.save('plan', 'tuesday', plan);
  for (const drill of READY_DRILLS.slice(0, 2))
    await theatre.save('drill', `our-${drill.block.id}`, { ...drill, list: 'Our drills' });
  await theatre.save('workshop-setup', 'current', { planId: 'tuesday' });
  await theatre.begin('workshop');
  while (!theatre.view.place.host) await theatre.go(25_000);
  await tellStory(theatre);
  await theatre.goUntil();
}

async function structures(theatre) {
  const deck = { name: 'Missions', cards: LINES };
  const mission = {
    id: 'mission',
    label: 'A mission',
    deck: 'missions',
    goesTo: 'role',
    role: 'mole',
    seenBy: 'owner',
  };
  const scene = {
    id: 'scene',
    title: 'The scene',
    who: { kind: 'everyone' },
    roles: [{ id: 'mole', name: 'Mole', isSecret: true }],
    prompts: [mission],
    clock: { kind: 'down', wrapSeconds: 30 },
  };
  const structure = {
    name: 'The Mole, もぐら',
    beats: [scene, { id: 'accuse', title: 'Accuse', reveals: true }],
    removed: [{ beat: { id: 'vote', title: 'A vote' }, place: 2 }],
  };
  await theatre.save('prompt-deck', 'missions', deck);
  await theatre.save('deleted-prompt-deck', 'old', { ...deck, name: 'Old missions' });
  const cards = [{ nature: 'compared', title: 'La clé', howMany: '2', category: 'Chantée', seconds: 90 }];
  await theatre.save('match-deck', 'ours', { name: 'Our cards', cards });
  await theatre.save('deleted-match-deck', 'old', { name: 'Old cards', cards });
  await theatre.save('deleted-structure', 'old', { name: 'A first try', beats: [{ id: 'one' }] });
  await theatre.save('deleted-plan', 'old', { name: 'Last term', startTime: null, finishTime: null, blocks: [] });
  const hum = { focus: 'Voice', block: { ...newBlock('drill'), id: 'hum', title: 'Hum' } };
  await theatre.save('deleted-drill', 'old', hum);
  const removed = [{ id: 'gone', name: 'Zoë', isHere: true, place: 0 }];
  await theatre.save('deleted-troupe', 'old', { name: 'Last year', people: [], removed });
  await theatre.save('structures-setup', 'current', { structureId: 'mole' });
  await theatre.save('structure', 'mole', structure);
  await theatre.begin('structures');
  await theatre.goUntil();
}

/** Five weeks of a troupe with awkward names: each activity once, and one of every kind of document. */
export async function playTerm(theatre) {
  await theatre.save('troupe', 'our-troupe', {
    ...troupeOf(HARD_NAMES, 'The Tuesday Players'),
    termStart: Date.UTC(2026, 0, 5),
  });
  for (const [kind, data] of Object.entries(western))
    await theatre.save(kind, 'ours', { ...data, name: 'Our western' });
  await theatre.order('changeSettings', { changes: { volume: 0.5, troupe: 'our-troupe' } });
  for (const evening of [structures, cardenio, raven, courtroom, workshop]) {
    await evening(theatre);
    await theatre.order('goHome');
    theatre.clock.jump(7 * 24 * HOUR);
  }
}

/** The ready show, with points, a foul and a blackout line that leaves a game; and then a plain scoreboard. */
export async function playShow(theatre) {
  const troupe = theatre.stage.library.get({ kind: 'troupe' }, 'our-troupe');
  await theatre.save('troupe', 'our-troupe', { ...troupe, face: { accent: '#3fa7d6' } });
  await theatre.order('setUp', { activity: 'workshop' });
  await theatre.order('choosePreset', { activity: 'workshop', preset: 'night-of-improv' });
  await theatre.go();
  for (let round = 0; round < 3; round++) {
    await theatre.goUntil('Signal|End', 500);
    await theatre.order('score', { team: 1 + (round % 2), points: 2 });
    await theatre.order('blackoutLine');
  }
  await theatre.order('takeOffer', { id: 'score.foul.2' });
  await theatre.goUntil(undefined, 500);
  await theatre.order('goHome');
  await theatre.save('score-setup', 'current', {});
  await theatre.begin('score');
  await theatre.order('score', { team: 2, points: 5 });
  await theatre.order('goHome');
}

/** A French class, with all that a class can keep: a week that runs by itself, and then the ready match. */
export async function playClass(theatre) {
  const blocks = numbered([{ ...newBlock('talk', 30), title: 'Bienvenue' }, newBlock('turns', 60)]);
  const week = { name: 'L’écoute', startTime: null, finishTime: null, homework: 'Écouter un inconnu.', blocks };
  const genre = { name: 'Our own genre', castId: 'ours', deckId: 'ours', phrasesId: 'ours' };
  for (const [kind, data] of Object.entries({ course: { name: 'Our term', weeks: [week] }, genre })) {
    await theatre.save(kind, 'ours', data);
    await theatre.save(`deleted-${kind}`, 'old', { ...data, name: 'Last year’s' });
  }
  await theatre.save('plan', 'week-one', week);
  const troupe = troupeOf([...NAMES, 'Maëlle'], 'Le jeudi');
  Object.assign(troupe.people[0], { needs: ['hearing'] });
  Object.assign(troupe.people[1], { companionOf: 'p1' });
  await theatre.save('troupe', 'jeudi', {
    ...troupe,
    language: 'fr',
    wishes: { ...NO_CLASS_WISHES, apart: [['p3', 'p4']] },
    unrecorded: ['p7'],
    corrections: [{ day: '2026-02-12', person: 'p6', mark: 'absent' }],
    course: { name: 'Our term', firstDay: '2026-02-14', cancelled: [], weeks: [{ planId: 'week-one' }] },
  });
  await theatre.order('setUpWeek', { troupe: 'jeudi', planId: 'week-one' });
  await theatre.order('setHandsFree', { changes: { isOn: true } });
  await theatre.go();
  theatre.clock.advance(90_000);
  await theatre.order('note', { text: 'Plus lentement', isNextTime: true });
  await theatre.goUntil();
  await theatre.order('goHome');

  await theatre.order('setUp', { activity: 'workshop' });
  await theatre.order('choosePreset', { activity: 'workshop', preset: 'match' });
  await theatre.order('setHandsFree', { changes: { isOn: false } });
  for (let press = 0; press < 30; press++) await theatre.go();
  await theatre.order('goHome');
  await theatre.order('changeSettings', { changes: { troupe: 'our-troupe' } });
}
