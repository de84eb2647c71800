import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { accessIn, saveAccess } from '../../../electron/stage/phones/phone-access';
import { HOUR } from '../../../shared/util/time';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { dial } from '../../support/sockets';

let show = null;
afterEach(() => {
  vi.useRealTimers();
  return show.close();
});

async function seatAPhone() {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  await show.phones.open('127.0.0.1');
  const { url } = show.stage.status.door.join;
  const { result } = await (await dial(url)).send({ type: 'takeSeat', seat: show.stage.navigation.roster[0].id });
  return { url, seat: result };
}

test('sleep holds a run with a cue for the desk, but leaves one that has ended alone', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  const cues = [];
  show.stage.onCue(({ name }) => cues.push(name));
  const sleep = () => {
    show.clock.sleep(HOUR);
    show.clock.advance(2000);
  };
  sleep();
  expect(cues).toEqual(['hold']);
  while (show.operator.view.transport.go) await show.go();
  sleep();
  expect(show.audience.view.isHeld).toBe(false);
});

test('a door that cannot be opened at a restart keeps its seats, and opens by itself once it can', async () => {
  const { url, seat } = await seatAPhone();
  const door = accessIn(show.stage.library);
  // A port that nothing can listen on stands in for Wi-Fi that is not back yet.
  saveAccess(show.stage.library, { ...door, port: 70_000 });
  await show.close();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  show = await openBareStage({ folder: show.folder });
  expect(show.operator.view.status).toMatchObject({
    door: null,
    alerts: [expect.stringContaining('could not be turned on')],
  });

  saveAccess(show.stage.library, { ...accessIn(show.stage.library), port: door.port });
  vi.advanceTimersByTime(10_000);
  await expect.poll(() => show.operator.view.status.door).not.toBeNull();
  expect((await dial(url, { query: { seat } })).view.role).toBe('player');
});

test('a record from a newer version is not written over when its run is played on', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  const { id } = show.operator.view.place;
  await show.operator.send({ type: 'goHome' });
  await show.close();
  const path = join(show.folder, 'records', `${id}.json`);
  const newer = JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: 99 });
  writeFileSync(path, newer);

  show = await openBareStage({ folder: show.folder });
  await show.operator.send({ type: 'resume', run: id });
  await show.go(2);
  expect(show.operator.view.transport.go).toBe('End scene I');
  await show.operator.send({ type: 'goHome' });
  expect(readFileSync(path, 'utf8')).toBe(newer);
  expect(show.operator.view.status.alerts).toEqual([expect.stringContaining('saved by a newer Make Haste')]);
});
