import { expect, test } from '../../support/browser';
import { expectToFit, expectToFitPhone } from '../../support/checks/inspect';

const SHEET =
  'Nature;Titre;Joueurs;Catégorie;Durée\nComparée;Le dernier métro;2 par équipe;À la manière de Molière;2:30\nMixte;La clé;;;3';

test('a match is played from the referee’s own cards, at the console and from the remote', async ({ show }) => {
  const { operator, audience } = show;
  await show.editPlan(['Ines', 'Tomasz', 'Priya', 'Yusuf']);
  await operator.getByLabel('Plan', { exact: true }).selectOption('match');
  await operator.getByRole('button', { name: /^Show:/ }).click();
  await show.dialog.getByText('The score').click();
  await operator.getByRole('button', { name: 'Import cards' }).click();
  await operator.getByLabel('Or paste or type a list').fill(SHEET);
  await operator.getByRole('button', { name: 'Preview' }).click();
  await show.shoot('match-import', { operator });
  await operator.getByRole('button', { name: 'Import 2 cards' }).click();
  await expect(operator.getByLabel('The referee’s cards').locator(':checked')).toHaveText('Ours: Pasted cards (2)');
  await show.dialog.getByText('In order').click();
  await show.shoot('match-setup', { operator });
  await operator.keyboard.press('Escape');

  await show.goUntil('Draw a card');
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.go('Draw a card');
  await expect(audience.locator('.match-card')).toContainText('Le dernier métro');
  await show.inspect('match-card');
  await show.shoot('match-card', { remote });
  await expectToFitPhone(remote, 'match-card');
  await show.go('Start the huddle');
  await expect(audience.getByRole('timer')).toBeVisible();
  await show.shoot('match-huddle', { audience });
  await show.go('Start the clock for Reds');
  await operator.keyboard.press('F4');
  await show.shoot('match-penalty', { operator });
  await show.dialog.getByText('Hamming').click();
  await expect(audience.locator('.match-penalty')).toHaveText('Penalty against Blues: Hamming');
  await show.shoot('match-playing', { operator, audience, remote });
  await expectToFit(audience, 'match-playing');

  await show.goUntil('Go on with no point');
  await expect(remote.getByRole('button', { name: /^A tied vote/ })).toBeVisible();
  await expect(audience.getByText('Time to vote!')).toBeVisible();
  await show.shoot('match-vote', { operator, audience, remote });
  await remote.getByRole('button', { name: /^Reds 0/ }).tap();
  await expect(audience.getByText('The vote goes to Reds')).toBeVisible();
  await expect(audience.locator('.score-team-points')).toHaveText(['1', '0']);
  await show.shoot('match-board', { operator, audience, remote });
});
