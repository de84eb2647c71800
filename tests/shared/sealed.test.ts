import { expect, test } from 'vitest';
import { conclude, respond } from '../../shared/protocol/noise';
import { hearHello, sayHello } from '../../shared/protocol/sealed';
import { keyPair } from '../support/sockets';

const bytes = (hex) => Buffer.from(hex, 'hex');
const hex = (data) => Buffer.from(data).toString('hex');

test('the handshake gives the published vector of Snow, another implementation of Noise', () => {
  const initiator = keyPair(bytes('ba743ce40b65ad7ec0700dc2e57de4791022a8f42cd46517c6689c5c812b3b36'));
  const responder = keyPair(bytes('d5cb9c3d9df2b6263f292f59099680ab2b523cf02b43a4c534b1fa94f9a80ed8'));
  const prologue = Buffer.from("There is no right and wrong. There's only fun and boring.");
  const payloads = [
    'd369dc8436b80ad2936b4179ef262a0d174c06e3d452de5f22a7ca0326baaac7',
    '87f4ce9acdcfe73e88f0d2b7e8b6009f07c5a42b3412909c1b7ce407a763ebd1',
    'bdc326451b8af9b6b82a2054643878d9eeaea4845c6b1e9ba616b2723c2ef272',
    'a783aa12cefa403d1dff9d6ac924f860a15d1ba21c2c4976f8fa88d76e590fef',
  ];
  const first = Buffer.concat([initiator.publicKey, bytes(payloads[0])]);
  const answering = respond(prologue, responder, first, bytes(payloads[1]));
  const asking = conclude(prologue, initiator, first, answering.second);
  const [third, fourth] = [asking.sending.encrypt(bytes(payloads[2])), answering.sending.encrypt(bytes(payloads[3]))];
  expect([first, answering.second, third, fourth].map(hex)).toEqual([
    `479a148ee78e18278f7716338574086a12bf8d90cc54c6c88ae6a4275dbd1478${payloads[0]}`,
    '5f1bc611a449717c2fc7c33a0f3976beae914c336d2a761c2f6e1ee2ab721f7c166608582f25b34bf5ebe478049971b64e5982d8b546b1cfa58fae828b7c8137562fdec5808f41fadeeee43013019277',
    '15f337bd32ddb96a17765a9499a4eb24b757d59c78d5366fdd56a2eab7eed11a0b6d4ed2947c0bf83d9d625ab90ee60b',
    '6b676682c308c230a602d1997ff9e94b815dbc497346a4144fc4290021a2dbfcbee618798a8eb5042562a637927d4e98',
  ]);
  const read = [asking.payload, answering.receiving.decrypt(third), asking.receiving.decrypt(fourth)];
  expect(read.map(hex)).toEqual(payloads.slice(1));
});

function link(hello = { code: 'CDFGH' }) {
  const own = keyPair();
  const { frame, channel: page } = sayHello(keyPair(), own.publicKey, hello);
  return { frame, page, host: hearHello(own, frame).channel };
}

test('a message of any length comes through whole', () => {
  const { page, host } = link();
  for (const length of [0, 1, 252, 253, 4092, 4093, 61_436, 61_437, 65_535, 200_000]) {
    const message = Buffer.alloc(length, 'Æsop ');
    expect(message.equals(page.open(host.seal(message))), String(length)).toBe(true);
  }
});

test('a length does not tell one code, vote or secret from another', () => {
  const lengths = (frames) => new Set(frames.map(({ length }) => length)).size;
  const { host } = link();
  expect(lengths([link().frame, link({ code: 'CDFGHJKM', seat: 'x'.repeat(24) }).frame])).toBe(1);
  expect(lengths(['ping', 'aye', 'x'.repeat(200)].map(host.seal))).toBe(1);
  expect(lengths([400, 4000].map((length) => host.seal('x'.repeat(length))))).toBe(1);
});

test.each([
  ['altered', ({ page }) => page.seal('go').map((byte, at) => (at === 5 ? byte ^ 1 : byte))],
  ['out of turn', ({ page }) => [page.seal('go'), page.seal('undo')][1]],
  ['sent back', ({ host }) => host.seal('go')],
  ['from another link', () => link().page.seal('go')],
  ['cut short', ({ page }) => page.seal('x'.repeat(100_000)).subarray(0, 65_535)],
  ['empty', () => new Uint8Array()],
])('a frame that is %s does not open', (_, make) => {
  const ends = link();
  const frame = make(ends);
  expect(() => ends.host.open(frame)).toThrow();
});
