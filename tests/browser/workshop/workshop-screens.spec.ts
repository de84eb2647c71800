import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { BOUNDS } from '../../../shared/activities/workshop/plan/bounds';
import { ONLY } from '../../../shared/documents/library';
import { mirrors, planOf, scenes, talk } from '../../shared/workshop/support';
import { expect, test } from '../../support/browser';
import { EIGHTEEN, expectConsoleToFit } from '../../support/samples/games';

const filled = (start, length) =>
  `${start} and then listen again, more closely than before, `.repeat(50).slice(0, length);
const longest = (name) => ({
  title: filled(name, BOUNDS.title),
  words: filled('Look up', BOUNDS.words),
  notes: filled('Watch them', BOUNDS.words),
});
const step = (name, role) => ({ title: filled(name, BOUNDS.title), seconds: 300, role });

test('every state of a workshop fits and is accessible, with 18 long names and the longest text', async ({ show }) => {
  test.slow();
  const room = show.audience.locator('.room');
  const look = async (name, words) => {
    await expect(room).toContainText(words);
    await expectConsoleToFit(show.operator);
    await show.inspect(`workshop-long-${name}`);
  };
  const blocks = [
    { ...newBlock('note'), ...longest('Note') },
    talk('', 5, longest('Talk')),
    mirrors({ ...longest('Pairs'), rounds: 2, steps: [step('Lead', 'lead'), step('Change', 'change')] }),
    scenes({ ...longest('Turns'), groupSize: 6 }),
    { ...newBlock('break'), ...longest('Break') },
  ];
  const plan = { ...planOf(blocks), name: filled('Plan', BOUNDS.title) };
  await show.order({ type: 'save', kind: 'workshop-setup', id: ONLY, data: { plan } });
  await show.editPlan(EIGHTEEN);
  await show.go('Begin ');
  await show.operator.keyboard.press('*');
  await look('01-welcome', 'Welcome to');
  await show.order({ type: 'showCard', card: 'howToPlay' });
  await look('02-how-to-play', 'Find your name');
  await show.go('Take down');
  await show.go('Show Note');
  await look('03-note', 'Look up');

  await show.go('Start Talk');
  await show.advance(245_000);
  await look('04-warning', 'Nearly time');
  await show.order({ type: 'addTime', seconds: -60 });
  await look('05-time', 'Time');
  await show.advance(10_000);
  await look('06-overtime', 'Look up');

  await show.go('Explain Pairs');
  await look('07-groups', 'Find your group');
  await show.go('Start Pairs');
  await look('08-leading', 'Lead and');
  await show.go('Change');
  await look('09-change', 'Change and');

  await show.goUntil('Start Turns');
  await look('10-running-order', 'The running order');
  await show.go();
  await look('11-turn', 'On stage');
  await show.operator.keyboard.press('5');
  await look('12-suggestion', /opening line/i);
  await show.go('Feedback');
  await show.go('Changeover');
  await look('13-changeover', 'Up next');

  await show.goUntil('Start Break');
  await show.go();
  await look('14-break', 'Back at');
  await show.go('End the workshop');
  await expect(room).toContainText('Thank you');
  await show.inspect('workshop-long-15-end');
});
