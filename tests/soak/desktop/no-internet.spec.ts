import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { findElectron } from '../../../build/find-electron';
import { activities } from '../../../shared/activities';
import { bridgeTo } from '../../support/bridge';
import { withPlainLaunch } from '../../support/plain-launch';
import { scratchFolder } from '../../support/scratch';
import { isLong, newDice } from '../length';
import { RandomOperator } from '../random-operator';

/** Were the app to ask for anything, it would be logged and go nowhere. */
const SHUT_IN = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** The log is still being written, an event to a line, so only its whole lines are read. */
function hostsIn(log) {
  const lines = readFileSync(log, 'utf8').split('\n').slice(2, -1);
  const events = lines.map((line) => JSON.parse(line.replace(/,\s*$/, '')));
  return events
    .flatMap(({ params }) => params?.url ?? params?.host ?? [])
    .filter((name) => !/^(make-haste|data|blob):/.test(name))
    .map((name) => name.replace(/^\w+:\/\/|\/.*/g, ''));
}

test('from launch and through every activity, Chromium’s net log holds no request', async () => {
  const log = join(scratchFolder(), 'net.json');
  const witness = createServer((_, response) => response.end('Seen')).unref();
  await once(witness.listen(0, '127.0.0.1'), 'listening');
  const witnessHost = `127.0.0.1:${witness.address().port}`;

  await withPlainLaunch(findElectron().path, ['.', `--log-net-log=${log}`, ...SHUT_IN], {}, async (show) => {
    // Typing is what wakes a spell checker.
    await show.setUp('Cardenio', ['Ines', 'Tomasz', 'Priya', 'Yusuf']);
    const link = await bridgeTo(show.operator);
    await link.send({ type: 'goHome' });
    const operator = new RandomOperator(newDice(), show.folder, { longestRun: isLong ? 200 : 12 });
    while (operator.played.size < activities.length) await link.send(operator.next(link.view));
    await link.send({ type: 'goHome' });
    await show.operator.getByRole('button', { name: /^Archive/ }).click();
    // Chromium puts off some of its own errands until start-up is over.
    if (isLong) await pause(20_000);

    // One request that we make ourselves shows that the log would have caught another.
    await show.audience.goto(`http://${witnessHost}/`);
    await expect.poll(() => hostsIn(log)).toContain(witnessHost);
    // Some events name the witness without its port.
    expect(hostsIn(log).filter((host) => host !== witnessHost && host !== '127.0.0.1')).toEqual([]);
  });
  witness.close();
});
