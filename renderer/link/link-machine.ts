import { assign, setup } from 'xstate';

type LinkEvent = { type: 'dial' | 'heard' | 'lost' } | { type: 'turnedAway'; reason: string };

export const linkMachine = setup({
  types: {} as { context: { reason: string }; events: LinkEvent },
  actions: { keepReason: assign(({ event }) => ({ reason: event.type === 'turnedAway' ? event.reason : '' })) },
}).createMachine({
  id: 'link',
  context: { reason: '' },
  initial: 'connecting',
  on: {
    dial: { target: '.connecting', actions: 'keepReason' },
    turnedAway: { target: '.turnedAway', actions: 'keepReason' },
  },
  states: {
    connecting: { on: { heard: 'live' } },
    live: { on: { lost: 'lost' } },
    lost: { on: { heard: 'live' } },
    turnedAway: {},
  },
});
