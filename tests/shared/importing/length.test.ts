import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLength } from '../../../shared/importing/clues/length';
import { formatDuration } from '../../../shared/util/time';

const SPELLINGS = {
  30: ['30s', '30"', "30''", ':30', '0:30', '.5', '½', 'half a minute', '30 Seconds'],
  90: ['1,5', '1.5', '90s', '90 sec.', '0:01:30', '1:30', '01:30', '1m30', '1m 30s', '1′30″', '1½ min', '1:30 min'],
  300: ['5', ' 5 ', '5 min.', "5'", '5’', '5 MINS', '5\u00a0min', '5-minute', '~5', 'ca. 5 Minuten', '(5 min)', '５'],
  600: ['ten minutes', '10+', 'PT10M', '23:55-00:05', '12:55 to 1:05', '6:00 PM – 6:10 PM', '5:50-6pm'],
  900: ['09.00 - 09.15', '9:00–9:15', '18h00-18h15', '1-1:15 pm', '11:50-12:05pm', '0.25 h'],
  3600: ['1 hour', 'an hour', '1h', '1 hr', '60:00', '1:00:00', '3,600 s'],
  4500: ['1h 15m', '1h15', '1 hour, 15 minutes', '1 hour and 15 minutes', '1:15 h', '1 1/4 hours'],
};

describe('the length reader', () => {
  it.each(Object.entries(SPELLINGS))('reads every spelling of %s seconds', (seconds, spellings) => {
    for (const spelling of spellings) expect(readLength(spelling), spelling).toEqual({ seconds: Number(seconds) });
  });

  it.each([
    ['5-10 min', 600, 300],
    ['5 – 10', 600, 300],
    ['5 to 10 minutes', 600, 300],
    ['30-45s', 45, 30],
    ['30s-2m', 120, 30],
    ['1:00-1:30', 90, 60],
  ])('plans for the top of %s and keeps the bottom as the minimum', (text, seconds, minimum) => {
    expect(readLength(text)).toEqual({ seconds, minimum });
  });

  it('applies the options only where the text does not say', () => {
    expect(readLength('90', { unit: 'seconds' })).toEqual({ seconds: 90 });
    expect(readLength('2 min', { unit: 'hours' })).toEqual({ seconds: 120 });
    expect(readLength('1:30', { colon: 'h:mm' })).toEqual({ seconds: 5400 });
    expect(readLength('0:01:30', { colon: 'h:mm' })).toEqual({ seconds: 90 });
  });

  it.each(['', 'soon', '-5', '1:75', '5 people', '5 5', '10-5', '1e3', '1/0', '0/0', '25h', '5m 1h', '2024-05-01'])(
    'does not take "%s" for a length',
    (text) => expect(readLength(text)).toBeNull(),
  );

  it('reads back every length that the app shows', () => {
    const readsBack = fc.property(fc.integer({ min: 0, max: 86_400 }), (seconds) => {
      expect(readLength(formatDuration(seconds * 1000))).toEqual({ seconds });
    });
    fc.assert(readsBack, { seed: 1, numRuns: 500 });
  });

  it('gives whole seconds within a day, or nothing, for any text', () => {
    const piece = fc.constantFrom(...'0 1 5 09 30 999 : . , - / \' " h m s min pm to ½ ( ) ~'.split(' '), ' ');
    const text = fc.oneof(fc.string({ unit: piece, maxLength: 9 }), fc.string({ unit: 'binary' }));
    const isSound = fc.property(text, (written) => {
      const { seconds = 0, minimum = -1 } = readLength(written) ?? {};
      expect(Number.isInteger(seconds) && seconds >= 0 && seconds <= 86_400 && minimum < seconds).toBe(true);
    });
    fc.assert(isSound, { seed: 2, numRuns: 10_000 });
  });
});
