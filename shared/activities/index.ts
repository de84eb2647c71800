import type { Activity } from '../engine/activity';
import { cardenio } from './cardenio';
import { courtroom } from './courtroom';
import { raven } from './raven';
import { withReleased } from './released';
import { score } from './score';
import { structures } from './structures';
import { workshop } from './workshop';

/** In the home screen's order. */
export const activities: readonly Activity[] = [cardenio, workshop, structures, raven, courtroom, score].map(
  withReleased,
);
