import { expect, test } from 'vitest';
import { sendRoomFirst } from '../../electron/shell/room-first';

test('the other windows hear after the room has had time to draw, and in order', async () => {
  const heard = [];
  const send = (role, text) => sendRoomFirst(role, () => heard.push(text));
  send('operator', 'a refusal');
  send('audience', 'a slide');
  send('performers', 'their view');
  send('operator', 'its view');
  send('audience', 'another slide');
  send('operator', 'the answer');
  expect(heard).toEqual(['a refusal', 'a slide', 'another slide']);

  await expect.poll(() => heard.slice(3)).toEqual(['their view', 'its view', 'the answer']);
  send('operator', 'a note');
  expect(heard.at(-1)).toBe('a note');
});
