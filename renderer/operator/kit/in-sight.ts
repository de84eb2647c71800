import { createSignal } from '../../link/signal';

/** The audience's picture covers the console, so the room sees any form that opens. */
export const isOneScreen = createSignal(false);

/** In one-screen mode: the operator has asked to see what is private in the form that is open. */
export const isAskedFor = createSignal(false);
