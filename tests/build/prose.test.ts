import { expect, test } from 'vitest';
import { straysIn } from '../../build/words/prose';
import { parsed } from '../../build/words/scan';

const isStray = (code) => straysIn(parsed('sample.ts', `const shown = () => ${code};`), () => false).length > 0;

test.each(["'Start'", "'start the scene'", "'A fight'", "'I object'"])('%s is prose outside the catalogues', (code) => {
  expect(isStray(code)).toBe(true);
});

test.each(["t('A fight')", "'A'", "'start-scene'", "'M 0 0 h 4'"])('%s is not', (code) => {
  expect(isStray(code)).toBe(false);
});
