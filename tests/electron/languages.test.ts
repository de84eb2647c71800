import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { STRETCHED } from '../../shared/words/languages';
import { inLanguage, t } from '../../shared/words/words';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { people } from '../support/rehearsal';
import { scratchFolder } from '../support/scratch';
import { freePort } from '../support/sockets';

let show = null;
afterEach(() => show.close());

const said = (language, message, values) => inLanguage(language, () => t(message, values));
const last = (watcher, kind) => watcher.heard.findLast(({ type }) => type === kind);
const callsTo = (watcher) => watcher.heard.splice(0).flatMap(({ calls = [] }) => calls);
const setConsole = (language) => show.operator.send({ type: 'changeSettings', changes: { language } });

function setRoom(language) {
  const here = people(7).map((person) => ({ ...person, isHere: true }));
  const data = { name: 'Tuesdays', people: here, speaksCalls: true, language };
  return show.operator.send({ type: 'save', kind: 'troupe', id: show.operator.view.settings.troupe, data });
}

async function answerTo(watcher, command) {
  await show.stage.receive(watcher.client, { id: `request-${watcher.heard.length}`, command });
  return last(watcher, 'answer').ruling.reason;
}

test('a French console, a German room and a Spanish phone each read their own, through a change in mid-run', async () => {
  show = await openBareStage();
  await setConsole('fr');
  await setRoom('de');
  const { operator, audience } = show;
  const phone = show.watch({ role: 'player', seat: 'p1' }, 'es');
  const remote = show.watch({ role: 'remote' }, 'es');
  const program = show.watch({ role: 'control' });
  const languages = () => [operator, audience, phone, program].map((one) => last(one, 'view').language);
  await show.go(PRESSES_TO_SCENE_ONE - 1);
  expect(languages()).toEqual(['fr', 'de', 'es', 'en']);
  expect(show.stage.live.run.header.language).toBe('de');
  expect(program.view.transport.go).toBe('Start scene I');
  const { run } = show.stage.live;
  expect([operator, remote].map(({ view }) => view.transport.undo)).toEqual(
    ['fr', 'es'].map((one) => inLanguage(one, () => run.undoLabel)),
  );

  expect(await answerTo(remote, { type: 'redo' })).toBe(said('es', 'There is nothing to redo.'));
  expect(last(operator, 'notice').text).toBe(said('fr', 'There is nothing to redo.'));
  const spokenIn = (watcher) => [...new Set(callsTo(watcher).map(({ language }) => language))];
  expect([spokenIn(operator), spokenIn(phone)]).toEqual([['de'], ['es']]);

  const record = JSON.stringify(run.record(0));
  await setConsole('es');
  await setRoom('fr');
  expect([operator, audience].map((one) => last(one, 'view').language)).toEqual(['es', 'fr']);
  expect(operator.view.transport.undo).toBe(remote.view.transport.undo);
  expect(last(operator, 'games')).toBeDefined();
  expect([callsTo(operator), callsTo(phone)]).toEqual([[], []]);
  expect(JSON.stringify(run.record(0))).toBe(record);
  await show.go();
  expect([spokenIn(operator), spokenIn(phone)]).toEqual([['fr'], ['es']]);
});

test('a program is answered in English, and names a block in English or as the console has it', async () => {
  show = await openBareStage();
  const control = {
    ...show.operator.view.settings.control,
    isOn: true,
    oscPort: await freePort(),
    httpPort: await freePort(),
  };
  await show.operator.send({ type: 'changeSettings', changes: { control } });
  await show.control.settled();
  const headers = { authorization: `Bearer ${show.operator.view.status.control.token}` };
  const http = async (path) => (await fetch(`http://127.0.0.1:${control.httpPort}${path}`, { headers })).json();
  const program = show.watch({ role: 'control' });
  const operator = show.watch({ role: 'operator' }, STRETCHED);
  await operator.send({ type: 'setUp', activity: 'workshop' });
  await show.go(2);

  const [, second, third] = operator.view.place.order.map(({ title }) => title);
  expect(JSON.stringify(await http('/status'))).not.toMatch(/[àéîöüý]/);
  const opened = await http(`/block?value=${encodeURIComponent(second)}`);
  expect(opened).toMatchObject({ ok: true, title: program.view.summary.title });
  expect(opened.title).not.toBe(second);
  const english = inLanguage('en', () => show.stage.snapshot.place.run.games.host);
  const { title } = english.activity.destinations(english.state)[2];
  expect(title).not.toBe(third);
  expect((await http(`/block?value=${encodeURIComponent(title)}`)).ok).toBe(true);
  expect((await http('/redo')).reason).toBe('There is nothing to redo.');
  expect(last(operator, 'notice').text).toBe(said(STRETCHED, 'There is nothing to redo.'));
});

test('an alert from start-up follows the console, and can then be dismissed', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'library/troupe'), { recursive: true });
  writeFileSync(join(folder, 'library/troupe/1.json'), '{"form');
  show = await openBareStage({ folder });
  const operator = show.watch({ role: 'operator' }, STRETCHED);
  const [text] = operator.view.status.alerts;
  expect(text.replace('library/troupe/1.json', '')).toMatch(/^[^aeiouy]+$/);
  await operator.send({ type: 'dismissAlert', text });
  expect(operator.view.status.alerts).toEqual([]);
});
