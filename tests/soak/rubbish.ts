import { pick } from '../support/pick';

export const noise = (dice, length) => Buffer.from(Array.from({ length }, () => dice.between(0, 255)));

const VALUES = [null, true, -1, 1e308, '', '\u0000\ud800', '__proto__', [], [[]], {}, { toString: 1 }, { type: 7 }];
/** Commands that need a field, so that none of these is a real one. */
const TYPES = [
  'act',
  'save',
  'arrive',
  'resume',
  'setUp',
  'takeSeat',
  'takeOffer',
  'constructor',
  '__proto__',
  'toString',
];
let serial = 0;

/** Text that is not a request, or a request whose command makes no sense. */
export function malformedText(dice) {
  const id = `rubbish-${serial++}`;
  const value = () => pick(dice, VALUES);
  const command = { type: pick(dice, TYPES), activity: value(), command: value(), kind: value(), id: value() };
  const request = JSON.stringify({ id, command });
  return pick(dice, [
    request,
    request,
    request.slice(0, dice.between(0, request.length - 1)),
    JSON.stringify(value()),
    JSON.stringify({ id: value(), command: value(), sentAt: value() }),
    `{"id":"${id}","command":{"type":"note","text":${'['.repeat(3000)}${']'.repeat(3000)}}}`,
    `{"id":"${id}","command":{"__proto__":{"type":"go"}}}`,
    noise(dice, 200).toString(),
  ]);
}
