import { readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { activities } from '../../../shared/activities';
import { wasTaken } from '../../../shared/protocol/messages';
import { stopProcess } from '../../support/processes';
import { errorLogIn, scratchFolder } from '../../support/scratch';
import { spawnHost, startHost } from '../../support/serve';
import { dial } from '../../support/sockets';
import { isLong, newDice } from '../length';
import { journalOf, RandomOperator } from '../random-operator';
import { addShowMedia } from '../shows';

const KILLS = isLong ? 200 : 10;
const JOURNALED = ['act', 'undo', 'redo', 'note'];
/** Entries that no command asks for. A run that is resumed after its troupe has changed takes the roll again. */
const BY_ITSELF = ['mark', 'deadline', 'roll'];

/** The same word for a command and for its entry in the journal. */
const wordFor = ({ type, command, text }) => command?.type ?? text ?? type;

/** All that has been acknowledged, kept apart from the app's own files. */
class Ledger {
  runs = new Map();
  troupes = {};

  add(command, { place }) {
    if (JOURNALED.includes(command.type))
      this.runs.set(place.id, [...(this.runs.get(place.id) ?? []), wordFor(command)]);
    if (command.kind === 'troupe') this.troupes[command.id] = command.data?.name;
  }
}

function stepsIn(folder, id) {
  const entries = journalOf(folder, id).map((line) => JSON.parse(line));
  return entries.filter(({ type }) => type && !BY_ITSELF.includes(type)).map(wordFor);
}

/** Plays until the kill, which comes after a random time, or on the instant that a screen is told of a change. */
async function playUntilKilled(server, link, operator, ledger, dice) {
  const kill = () => server.child.kill('SIGKILL');
  const waitsForView = dice.between(0, 1) === 0;
  const killOnView = () => link.socket.on('message', (text) => String(text).startsWith('{"type":"view"') && kill());
  const timer = setTimeout(waitsForView ? killOnView : kill, dice.between(0, 900));
  for (;;) {
    const before = link.view;
    const command = operator.next(before);
    const answer = await Promise.race([link.send(command), link.closed.then(() => null)]);
    if (!answer) {
      clearTimeout(timer);
      return { command, before, shown: link.view };
    }
    if (wasTaken(answer)) ledger.add(command, before);
    // A refusal comes at once, and hurrying on would only meet the link's limit.
    if (answer.ruling) await pause(4);
  }
}

/** The one command that had no answer may have been taken or not. All else must be there, and all that was shown. */
function expectNothingLost(operator, link, ledger, { command, before, shown }) {
  const { folder } = operator;
  const { place, transport, settings, status } = link.view;
  const { documents } = link.heard.find(({ isWhole }) => isWhole);
  const troupes = Object.fromEntries(
    documents.filter(({ kind }) => kind === 'troupe').map(({ id, data }) => [id, data.name]),
  );
  const isKept = JOURNALED.includes(command.type)
    ? stepsIn(folder, before.place.id).length > (ledger.runs.get(before.place.id)?.length ?? 0)
    : troupes[command.id] === command.data?.name;
  if (isKept) ledger.add(command, before);

  expect([status.alerts, status.notSaving, status.lostMedia]).toEqual([[], null, []]);
  expect(troupes).toEqual(ledger.troupes);
  for (const [id, steps] of ledger.runs) expect(stepsIn(folder, id)).toEqual(steps);
  const volumes = [
    shown.settings.volume,
    ...(shown.settings.volume === before.settings.volume ? [command.changes?.volume] : []),
  ];
  expect(volumes).toContain(settings.volume);

  const steps = (view) => [view.place.id, view.transport.undo, view.transport.redo];
  const mayBeAhead = JOURNALED.includes(command.type)
    ? isKept && String(steps(shown)) === String(steps(before))
    : command.type === 'goHome';
  // A run that had ended is in the Archive.
  const isArchived = place.at === 'home' && shown.place.at === 'run' && operator.follow(shown.place.id).hasEnded;
  if (shown.place.at === 'run' && !mayBeAhead && !isArchived) expect(steps(link.view)).toEqual(steps(shown));
  if (place.at === 'run') expect(transport.isHeld).toBe(true);
}

test(`${KILLS} kills at random moments lose nothing that was shown or acknowledged, and every start succeeds`, async () => {
  const [folder, dice, ledger] = [scratchFolder(), newDice(), new Ledger()];
  const operator = new RandomOperator(dice, folder, { longestRun: isLong ? 240 : 16 });
  let last = null;
  // A slow machine gets through less between kills, so it goes on until every activity has had its turn.
  for (let kills = 0; kills <= KILLS || operator.played.size < activities.length; kills++) {
    if (kills % 8 === 7) {
      const starting = spawnHost(folder);
      await pause(dice.between(50, 400));
      await stopProcess(starting, 'SIGKILL');
    }
    const server = await startHost(folder);
    try {
      const link = await dial(server.operatorUrl);
      operator.media ??= await addShowMedia(link);
      if (last) expectNothingLost(operator, link, ledger, last);
      last = await playUntilKilled(server, link, operator, ledger, dice);
    } finally {
      await server.stop('SIGKILL');
    }
  }
  expect(errorLogIn(folder)).toBe('');
  expect(readdirSync(folder)).not.toContain('damaged');
  console.log(`${[...ledger.runs.values()].flat().length} steps were acknowledged, in ${ledger.runs.size} runs.`);
});
