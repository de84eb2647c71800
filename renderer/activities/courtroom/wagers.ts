import type { Side } from '../../../shared/activities/courtroom/context';
import type { Offer } from '../../../shared/engine/offer';

export const betsOn = (offers: Offer[], side: Side): Offer[] =>
  offers.filter(({ id, command }) => id.startsWith(`courtroom.${command.type}.${side}.`));
