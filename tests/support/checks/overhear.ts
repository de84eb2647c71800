import { sayHello } from '../../../shared/protocol/sealed';
import { keyPair } from '../sockets';

const SECRET = Buffer.alloc(32, 7);

/** Deals a page of the phones' server a key that the test knows. */
export const dealKnownKey = (page) =>
  page.addInitScript((secret) => {
    const real = crypto.getRandomValues.bind(crypto);
    // Known by its caller, since Playwright names the sockets that it routes with as many random bytes.
    crypto.getRandomValues = (bytes) =>
      new Error().stack.split('\n')[2].includes('sealed-socket') ? Uint8Array.from(secret) : real(bytes);
  }, Array.from(SECRET));

/** Keeps in `page.heard` all that a page with the known key is sent. */
export function overhear(page) {
  page.heard = [];
  page.on('websocket', (socket) => {
    let channel = null;
    socket.on('framereceived', ({ payload }) => {
      if (channel) page.heard.push(Buffer.from(channel.open(payload)).toString());
      else ({ channel } = sayHello(keyPair(SECRET), payload, { code: '' }));
    });
  });
}
