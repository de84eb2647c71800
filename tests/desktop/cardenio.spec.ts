import { expect, test } from '../support/desktop';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Odile'];
const PHRASES = /Yes, and|Nay, because|I propose|Let me be blunt|Make haste, for/;

test('a clicker alone plays from the home screen to the curtain, whichever window has the focus', {
  tag: '@tour',
}, async ({ show }) => {
  const labels = [];
  while ((await show.goButton.count()) > 0) {
    labels.push(await show.goButton.locator('span').first().textContent());
    await show.go(null, labels.length % 2 ? show.operator : show.audience);
  }
  expect(labels.map((label) => label.replace('GO · ', '').replace(/^Enter .*/, 'Enter'))).toEqual([
    'Set up Cardenio',
    'Begin Cardenio',
    'Show the first scene card',
    ...['I', 'II', 'III', 'IV', 'V'].flatMap((scene) => [
      `Start scene ${scene}`,
      'Signal the wrap',
      `End scene ${scene}`,
    ]),
    'Call the vote on the Final',
    'Most agree: on to the Final',
    'Start the Final',
    'Enter',
    'Enter',
    'Signal the wrap',
    'End the Final with no wedding or death',
    'Curtain call',
  ]);
  await expect(show.audience.getByText('Curtain call')).toBeVisible();
  await expect(show.audience.getByRole('listitem')).toHaveCount(6);
});

test('a rich evening, through the interface', async ({ show }) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const press = (key) => operator.keyboard.press(key);
  const submit = async (name) => {
    await show.dialog.getByRole('button', { name, exact: true }).click();
    await expect(operator.getByRole('dialog')).toHaveCount(0);
  };
  await audience.evaluate(() => {
    window.heard = [];
    window.stageBridge.open((text) => window.heard.push(text));
  });

  await show.shoot('01-home');
  await show.setUp('Cardenio', NAMES);
  await operator.getByLabel('Scenes before the Final').fill('2');
  await operator.getByLabel('Scenes before the Final').blur();
  await show.shoot('02-setup');
  await show.go('Begin Cardenio');
  await expect(room).toContainText('Signor Claudius');
  await show.shoot('03-company');
  await press('i');
  await expect(room).toContainText('Ask before touching');
  await show.shoot('04-how-to-play');
  await show.go('Take down How to play');
  await show.go('Show the first scene card');
  await show.shoot('05-places');
  await show.go('Start scene I');
  await show.advance(134_000);
  await expect(room).toContainText(/2:1\d.*a grievance is aired.*Cardenio.*holds the Sheepskin/);
  await show.shoot('06-scene');

  await test.step('a late arrival', async () => {
    await press('a');
    await show.dialog.getByLabel('Someone has just arrived').fill('Kofi');
    await show.shoot('07-arrival');
    await submit('Add');
    await expect(operator.locator('.bars')).toContainText('Kofi');
  });

  await test.step('a fight that reaches "Finish it"', async () => {
    await audience.keyboard.press('f');
    await expect(room).toContainText('Have at thee!');
    await press('w');
    await show.dialog.getByRole('checkbox', { name: 'Cardenio' }).check();
    await show.dialog.getByRole('checkbox', { name: 'Don Fernando' }).check();
    await submit('Name them');
    await show.advance(20_000);
    await show.shoot('08-fight');
    await press('f');
    await expect(show.dialog).toContainText('once a fight has lasted a minute');
    await show.shoot('09-breach');
    await submit('Keep to the rule');
    await show.advance(41_000);
    await expect(room).toContainText('Anyone may call');
    await show.shoot('10-may-finish');
    await press('f');
    await expect(room).toContainText(/Cardenio against Don Fernando.*Finish it!/);
    await show.advance(2000);
    await show.shoot('11-finish-it');
  });

  await test.step('a death', async () => {
    await press('d');
    await show.dialog.getByRole('radio', { name: 'Don Fernando', exact: true }).check();
    await show.dialog.getByRole('radio', { name: /^Cardenio \(/ }).check();
    await show.shoot('12-death-form');
    await submit('Record the death');
    await expect(room).toContainText('Here fallsDon Fernando');
    await show.shoot('13-death');
  });

  await test.step('a wrap that overruns, and an undo', async () => {
    await show.go('Signal the wrap');
    await show.advance(18_000);
    await expect(room).toContainText('Wrap it up');
    await show.shoot('14-wrap');
    await show.advance(55_000);
    await expect(room).toContainText(/Overtime\+0:\d\d/);
    await show.shoot('15-overtime');
    await show.go('End scene I');
    await expect(show.button('Undo “End scene I”')).toBeVisible();
    await press('PageUp');
    await expect(room).toContainText(/Overtime\+0:\d\d/);
    await show.go('End scene I');
  });

  await test.step('a ghost, and a card written on the spot', async () => {
    await show.shoot('16-interval');
    await press('g');
    await expect(show.button('Undo “Don Fernando walks again”')).toBeVisible();
    await press('t');
    await show.dialog.getByLabel('In which…').fill('In which <b>a goat</b> inherits');
    await expect(room).not.toContainText('goat');
    await submit('Use this card');
    await expect(room).toContainText('In which<b>a goat</b> inherits');
    await expect(room).toContainText('Kofi');
    await press('c');
    await show.shoot('17-casting');
    await press('Escape');
    await show.go('Start scene II');
    await show.advance(200_000);
    await press('Escape');
    await expect(room).toContainText('We hold here');
    await show.shoot('18-hold');
    await show.go('Resume');
    await press('m');
    await submit('Louder, please');
    await expect(room).toHaveText('Louder, please');
    await show.shoot('19-message');
    await show.go('Take down the message');
    await press('b');
    await expect(room).toHaveText('');
    await press('.');
    await press('h');
  });

  await test.step('the trickle-in, a hand-off and a wedding', async () => {
    await expect(show.goButton).toContainText('Call the vote');
    await show.shoot('20-interlude');
    await show.go();
    await show.shoot('21-vote');
    await show.go('Most agree');
    await show.shoot('22-final-call');
    await show.go('Start the Final');
    await expect(room).toContainText('4 of 7 on stage');
    await show.advance(120_000);
    await expect(room).toContainText(/6 of 7 on stage.*Enter.* and /);
    await show.shoot('23-entrance');
    await show.advance(75_000);
    await expect(room).toContainText('Ghost of Don Fernando');
    await show.shoot('24-all-on');
    await press(']');
    await expect(operator.getByText('line 2 of 19')).toBeVisible();
    await press('k');
    await submit('Hand it on');
    await expect(room).toContainText('The Sheepskin passes to');
    await show.shoot('25-hand-on');
    await press('u');
    await show.dialog.getByRole('checkbox', { name: 'Cardenio' }).check();
    await show.dialog.getByRole('checkbox', { name: 'Lucinda' }).check();
    await submit('Record the wedding');
    await expect(room).toContainText('The wedding ofCardenio and Lucinda');
    await show.shoot('26-wedding');
    await show.go('Signal the wrap');
    await show.go('End the Final');
  });

  await test.step('remembered lines and the curtain', async () => {
    await show.shoot('27-epilogue');
    await press('t');
    for (const line of ['The goat hath my signature', 'I was promised a horse']) {
      await show.dialog.getByLabel('The line').fill(line);
      await press('Enter');
      await expect(show.dialog.getByLabel('The line')).toHaveValue('');
    }
    await submit('Done');
    await show.go('Show line 1 of 2');
    await expect(room).toContainText('The goat hath my signature');
    await show.shoot('28-line');
    await show.go('Show line 2 of 2');
    await show.go('Curtain call');
    await expect(show.goButton).toHaveCount(0);
    await expect(operator.getByRole('article')).toContainText(
      /Don Fernando, at the hand of Cardenio.*Cardenio and Lucinda.*I was promised a horse/,
    );
    await show.shoot('29-curtain');
  });

  const heard = await audience.evaluate(() => window.heard.join('\n'));
  expect(heard).toContain('a grievance is aired');
  expect(heard).not.toMatch(PHRASES);
});
