import { catalogueOf } from '../../../shared/words/words';
import { expect, test } from '../../support/browser';
import { englishFor } from './left-in-english';
import { caughtUp, expectLanguage, keepTroupe, NAMES, playThrough, setUp, takeSeat, textsOn } from './touring';

test.use({ locale: 'fr-FR' });

test('a French console, a German room and a Spanish phone play Cardenio and a workshop without English', {
  tag: '@tour',
}, async ({ show }) => {
  test.slow();
  const isEnglishIn = { fr: englishFor('fr', NAMES), de: englishFor('de', NAMES), es: englishFor('es', NAMES) };
  for (const isEnglish of Object.values(isEnglishIn))
    expect(['Places, please', 'GO · Start scene 3'].filter(isEnglish), 'English would be noticed').toHaveLength(2);

  const reads = { operator: 'fr', audience: 'de', player: 'es' };
  await keepTroupe(show, reads.audience);
  const player = await show.phoneAt((await show.enablePhones()).join.url, (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['es-MX'] })),
  );
  const pages = { operator: show.operator, audience: show.audience, player };
  const english = new Map();
  let count = 0;
  async function look() {
    for (const [role, page] of Object.entries(pages)) {
      await caughtUp(show, role, page);
      await expectLanguage(page, reads[role]);
      for (const text of (await textsOn(page)).filter(isEnglishIn[reads[role]])) english.set(text, role);
    }
    await show.shoot(`three-languages-${++count}`, pages);
  }
  async function roomReads(language) {
    reads.audience = language;
    await keepTroupe(show, language);
    await look();
  }

  await look();
  await setUp(show, { activity: 'cardenio' });
  await takeSeat(player, reads.player);
  await look();
  async function lookAtCardenio({ games }) {
    await look();
    if (games.host.state.matches('finalScene') && reads.audience === 'de') await roomReads('es');
  }
  await playThrough(show, lookAtCardenio, { seconds: 150 });
  expect(reads.audience, 'the room changed language in the Final').toBe('es');
  await roomReads('de');
  await show.order({ type: 'goHome' });

  await setUp(show, { activity: 'workshop', evening: 'workshop' });
  await look();
  const drillsRead = [];
  await playThrough(show, async ({ games }) => {
    await look();
    const { block } = games.host.state.context.current ?? {};
    if (block?.kind !== 'drill') return;
    const [id] = Object.entries(catalogueOf('de', 'material')).find(([, german]) => german === block.words);
    await expect(pages.audience.locator('.room')).toContainText(block.words);
    await expect(player.locator('.phone')).toContainText(catalogueOf('es', 'material')[id]);
    drillsRead.push(id);
  });
  expect(drillsRead).not.toEqual([]);
  expect(Object.fromEntries(english)).toEqual({});
});
