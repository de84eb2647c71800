// `npm run pictures`: the pictures in the README and docs, taken from the running app. All are 16 by 9.
// The evenings are played by the stage's commands, so that a new label or layout does not break them.
import { presetChoices } from '../../electron/stage/setup/presets';
import { expect, test } from '../support/browser';

test.use({ takesScreenshots: true });

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Odile', 'Kofi'];
const CLASS = [...NAMES, 'Mei', 'Arlo', 'Sunniva', 'Dev', 'Hana'];
const QUALITY = 62;

/** `preset` is the start of a ready plan's or structure's title. */
async function setUp(show, activity, { names = NAMES, preset = '', evening } = {}) {
  await show.order({ type: 'setUp', activity });
  const people = names.map((name) => ({ id: name.toLowerCase(), name, isHere: true }));
  await show.order({ type: 'save', kind: 'troupe', id: 'ours', data: { name: 'The Understudies', people } });
  await show.order({ type: 'changeSettings', changes: { troupe: 'ours' } });
  if (evening) await show.order({ type: 'setUp', activity, evening });
  if (!preset) return;
  const { stage } = show;
  const { id } = presetChoices(stage, stage.navigation.settingUp).find(({ title }) => title.startsWith(preset));
  await show.order({ type: 'choosePreset', activity, preset: id });
}

async function go(show, times = 1, seconds = 1) {
  for (let press = 0; press < times; press++) {
    await show.advance(seconds * 1000);
    await show.order({ type: 'go' });
  }
}

async function goUntil(show, isThere, seconds = 1) {
  for (let press = 0; !isThere(show.stage.live?.run); press++) {
    expect(press, 'GO gets there').toBeLessThan(200);
    await go(show, 1, seconds);
  }
}

const isIn = (state) => (run) => run?.games.host.state.matches(state);

/** Screens load their parts when first shown, so it waits until the network and then the picture are still. */
async function shot(show, page, options = {}) {
  await show.caughtUp();
  let last = '';
  const isStill = async () => {
    const before = last;
    last = await page.evaluate(async () => {
      await document.fonts.ready;
      const words = document.body.textContent.replace(/\d/g, '');
      return `${performance.getEntriesByType('resource').length} ${words}`;
    });
    return last === before;
  };
  await expect.poll(isStill, { intervals: [1000] }).toBe(true);
  return page.screenshot({ animations: 'disabled', ...options });
}

const save = (show, page, name) => shot(show, page, { path: `docs/pictures/${name}.jpg`, quality: QUALITY });

async function saveSheet(show, name, shots, columns) {
  const sheet = await show.newPage({ viewport: { width: 1280, height: 720 } });
  const images = shots.map((one) => `<img src="data:image/png;base64,${one.toString('base64')}">`);
  await sheet.setContent(
    `<style>
      body { margin: 0; height: 100vh; display: grid; gap: 8px; background: #38322b;
        grid: auto-flow minmax(0, 1fr) / repeat(${columns}, minmax(0, 1fr)) }
      img { width: 100%; height: 100%; object-fit: contain }
    </style>${images.join('')}`,
  );
  await sheet.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 80 });
}

test('Cardenio, the console and the Archive', async ({ show }) => {
  const act = (command) => show.order({ type: 'act', activity: 'cardenio', command });
  const slides = [];
  const keep = async () => slides.push(await shot(show, show.audience));

  for (const activity of ['courtroom', 'raven', 'structures']) {
    await setUp(show, activity);
    await goUntil(show, (run) => run?.hasEnded || (activity === 'raven' && run), 20);
    await show.order({ type: 'goHome' });
  }
  await setUp(show, 'cardenio');
  await goUntil(show, isIn('playing'));
  for (const length of [290_000, 372_000]) {
    await show.advance(length);
    await act({ type: 'endScene' });
    if (length > 300_000) await act({ type: 'chooseCard', text: 'a falsehood is told, and believed' });
    await act({ type: 'startScene' });
  }
  await show.advance(134_000);
  await keep();
  await save(show, show.operator, 'console');
  await act({ type: 'signalWrap' });
  await show.advance(18_000);
  await keep();
  await act({ type: 'startFight' });
  const fighters = show.stage.live.run.games.host.state.context.scenes.at(-1).appearances.slice(0, 2);
  await act({ type: 'nameFighters', fighters: fighters.map(({ character }) => character), coward: null });
  await show.advance(65_000);
  await act({ type: 'callFinish' });
  await show.advance(2000);
  await keep();
  await goUntil(show, isIn('finalScene'), 100);
  await show.advance(121_000);
  await keep();
  await saveSheet(show, 'audience', slides, 2);

  await goUntil(show, (run) => run.hasEnded, 60);
  await show.order({ type: 'goHome' });
  await show.order({ type: 'openArchive' });
  await save(show, show.operator, 'archive');
});

test('a workshop, its phones and the drill library', async ({ show }) => {
  await setUp(show, 'workshop', { names: CLASS });
  await show.editPlan();
  await shot(show, show.operator);
  await show.operator.keyboard.press('d');
  await expect(show.dialog).toBeVisible();
  await save(show, show.operator, 'drills');
  await show.operator.keyboard.press('Escape');

  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  const joining = await show.phoneAt(show.stage.status.door.join.url);
  const player = await show.seat('Priya');
  await goUntil(show, (run) => run?.games.host.state.context.current?.progress.groups.length > 2, 45);
  await go(show, 1, 40);
  await show.advance(22_000);
  await save(show, show.operator, 'workshop');
  const phones = [];
  for (const phone of [joining, player, remote]) phones.push(await shot(show, phone));
  await saveSheet(show, 'phones', phones, 3);
});

test('a structure', async ({ show }) => {
  await setUp(show, 'structures', { preset: 'Harold' });
  await go(show, 5, 70);
  await show.advance(48_000);
  await save(show, show.operator, 'structures');
});

test('the Raven', async ({ show }) => {
  await setUp(show, 'raven');
  await go(show, 5, 5);
  await save(show, show.audience, 'raven');
});

test('Courtroom', async ({ show }) => {
  await setUp(show, 'courtroom');
  await go(show, 8, 5);
  await save(show, show.audience, 'courtroom');
});

test('a show', async ({ show }) => {
  await setUp(show, 'workshop', { evening: 'show' });
  await goUntil(show, (run) => run?.games.guest);
  await go(show, 2, 20);
  for (const team of [1, 2]) await show.order({ type: 'score', team, points: team + 2 });
  await save(show, show.operator, 'show');
});
