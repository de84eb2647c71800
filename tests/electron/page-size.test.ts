import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from '../../shared/util/lists';

test.each(['audience', 'phone'])('the %s page starts with under 120 KB of gzipped script, and no zod', (page) => {
  const scripts = readFileSync(`out/pages/${page}.html`, 'utf8')
    .match(/(?<=(?:src|href)="\/)assets\/[^"]+\.js/g)
    .map((path) => `out/pages/${path}`);
  expect(scripts.filter((path) => readFileSync(path, 'utf8').includes('_zod'))).toEqual([]);
  expect(sum(scripts.map((path) => statSync(`${path}.gz`).size))).toBeLessThan(120_000);
});

// A page names every catalogue, and fetches only its own. English needs none.
test.each(['audience', 'phone'])('each of the %s page’s catalogues is under 12 KB', (page) => {
  const catalogues = readFileSync(`out/pages/${page}.html`, 'utf8').match(/(?<=content="\/)assets\/[^"]+\.json/g);
  expect(Math.max(...catalogues.map((path) => statSync(`out/pages/${path}.gz`).size))).toBeLessThan(12_000);
});

test('the cryptography is one script of under 20 KB, which only the phones’ server has its pages fetch', () => {
  const holders = readdirSync('out/pages/assets').filter(
    (name) =>
      name.endsWith('.js') && /Noise_NN|expand 32-byte k/.test(readFileSync(`out/pages/assets/${name}`, 'utf8')),
  );
  expect(holders).toHaveLength(1);
  expect(statSync(`out/pages/assets/${holders[0]}.gz`).size).toBeLessThan(20_000);
  const pages = readdirSync('out/pages').filter(
    (page) => page.endsWith('.html') && readFileSync(`out/pages/${page}`, 'utf8').includes(holders[0]),
  );
  expect(pages).toEqual(['sealed-audience.html', 'sealed-performers.html', 'sealed-phone.html']);
});
