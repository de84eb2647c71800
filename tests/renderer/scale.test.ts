import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'postcss';
import { expect, test } from 'vitest';

const declarations = [];
for (const file of readdirSync('renderer', { recursive: true }).filter((name) => name.endsWith('.css')))
  parse(readFileSync(join('renderer', file), 'utf8')).walkDecls(({ prop, value, parent }) => {
    // The notice for a browser that is too old cannot count on custom properties.
    if (parent.selector !== '.too-old') declarations.push({ file, prop, value });
  });
const STEP = /--(?:text|gap)-(?:em-|print-)?\d+/g;

test('every font size and gap is a step of the scale, or a share of its container', () => {
  const sized = declarations.filter(({ prop }) => /^(font|font-size|(row-|column-)?gap)$/.test(prop));
  expect(sized.length).toBeGreaterThan(100);
  const sizeIn = ({ prop, value }) => (prop === 'font' ? value.split(' / ')[0] : value);
  expect(sized.filter((one) => /\d(px|r?em|pt|mm|%|ch|v[wh])/.test(sizeIn(one)))).toEqual([]);
});

test('the scale has every step that is used, and no other', () => {
  const defined = declarations.filter(({ prop }) => prop.match(STEP));
  expect(new Set(defined.map(({ file }) => file))).toEqual(new Set([join('styles', 'scale.css')]));
  const used = declarations.flatMap(({ value }) => value.match(STEP) ?? []);
  expect(new Set(used)).toEqual(new Set(defined.map(({ prop }) => prop)));
});
