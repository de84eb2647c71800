import { keyPairFrom } from '../../shared/protocol/key-pair';
import { KEY_LENGTH } from '../../shared/protocol/noise';
import { type Channel, type Hello, sayHello } from '../../shared/protocol/sealed';
import { type Connection, linkAddress } from './address';

const decoder = new TextDecoder();

function dial(hello: Hello, onBytes: (bytes: Uint8Array) => void): Connection {
  const socket = new WebSocket(linkAddress());
  socket.binaryType = 'arraybuffer';
  // Worked out while the socket connects.
  const own = keyPairFrom(crypto.getRandomValues(new Uint8Array(KEY_LENGTH)));
  const send = (frame: Uint8Array): void => socket.send(frame as Uint8Array<ArrayBuffer>);
  let channel: Channel | undefined;

  /** Null while the handshake lasts. */
  function read(frame: Uint8Array): Uint8Array | null {
    if (channel) return channel.open(frame);
    const said = sayHello(own, frame, hello);
    channel = said.channel;
    send(said.frame);
    return null;
  }

  socket.onmessage = ({ data }) => {
    let bytes: Uint8Array | null;
    try {
      bytes = read(new Uint8Array(data));
    } catch {
      return socket.close();
    }
    if (bytes) onBytes(bytes);
  };
  return { socket, send: (text) => channel && send(channel.seal(text)) };
}

export const dialSealed = (hello: Hello, onText: (text: string) => void): Connection =>
  dial(hello, (bytes) => onText(decoder.decode(bytes)));

/** On a socket of its own, so that no cue waits behind it. */
export function fetchPicture(code: string, picture: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const parts: Uint8Array<ArrayBuffer>[] = [];
    const { socket } = dial({ code, picture }, (bytes) => {
      if (bytes.length > 0) parts.push(bytes as Uint8Array<ArrayBuffer>);
      else resolve(new Blob(parts.slice(1), { type: decoder.decode(parts[0]) }));
    });
    socket.onclose = () => reject(new Error('The picture did not arrive.'));
  });
}
