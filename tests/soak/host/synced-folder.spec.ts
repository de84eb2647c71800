import { expect, test } from '@playwright/test';
import { pick } from '../../support/pick';
import { COPY_SUFFIXES, filesIn, putFiles, withNote, withoutLastLines } from '../../support/samples/data-files';
import { errorLogIn, scratchFolder } from '../../support/scratch';
import { startHost } from '../../support/serve';
import { dial } from '../../support/sockets';
import { isLong, newDice } from '../length';
import { RandomOperator } from '../random-operator';

const ROUNDS = isLong ? 60 : 6;

const journalsIn = (folder) =>
  Object.entries(filesIn(folder)).filter(([path, text]) => path.endsWith('.jsonl') && text.includes('\n'));

/** What a sync service does between sittings: an older or a different version of a journal turns up. */
function syncOneCopy(folder, dice, round) {
  const journals = journalsIn(folder).filter(([path]) => /^(live|journals)\/[\w-]+\.jsonl$/.test(path));
  if (journals.length === 0) return;
  const [path, text] = pick(dice, journals);
  const older = withoutLastLines(text, dice.between(0, text.split('\n').length - 2));
  const name = path.replace(/^\w+\/|\.jsonl$/g, '') + pick(dice, ['', '', ...COPY_SUFFIXES]);
  const copy = `${pick(dice, ['live', 'live', 'journals'])}/${name}.jsonl`;
  if (copy in filesIn(folder)) return;
  putFiles(folder, { [copy]: pick(dice, [older, withNote(older, `Round ${round}`)]) });
}

test(`in a synced folder, ${ROUNDS} rounds of copies and kills lose no line of any journal`, async () => {
  const [folder, dice] = [scratchFolder(), newDice()];
  const operator = new RandomOperator(dice, folder, { longestRun: 16 });
  for (let round = 0; round < ROUNDS; round++) {
    for (let copies = 0; copies < 3; copies++) syncOneCopy(folder, dice, round);
    const before = journalsIn(folder);
    const server = await startHost(folder);
    try {
      const link = await dial(server.operatorUrl);
      for (let step = 0; step < 16; step++) await link.send(operator.next(link.view));
      expect(link.view.status.notSaving).toBeNull();
    } finally {
      await server.stop('SIGKILL');
    }
    const after = journalsIn(folder).map(([, text]) => text);
    expect(before.filter(([, text]) => !after.some((kept) => kept.startsWith(text))).map(([path]) => path)).toEqual([]);
    expect(after.join('')).not.toContain('\0');
  }
  expect(errorLogIn(folder)).toBe('');
  expect(Object.keys(filesIn(folder)).filter((path) => path.startsWith('damaged/'))).toEqual([]);
});
