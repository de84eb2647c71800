import { expect, test } from 'vitest';
import { listenOrFallBack } from '../../../electron/links/ports';

const refusing = (code) => async (port) => (port === 0 ? 'any port' : Promise.reject({ code }));

test.each([
  ['EADDRINUSE', 'inUse'],
  ['EACCES', 'reserved'],
])('a port that answers %s gives way to a free one', async (code, obstacle) => {
  expect(await listenOrFallBack(8341, refusing(code))).toEqual({ server: 'any port', obstacle });
});

test('an address that is not ours is not mended by another port', async () => {
  await expect(listenOrFallBack(8341, refusing('EADDRNOTAVAIL'))).rejects.toEqual({ code: 'EADDRNOTAVAIL' });
});
