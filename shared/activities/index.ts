import type { Activity } from '../activity';
import { cardenio } from './cardenio';

/** In the home screen's order. */
export const activities: readonly Activity[] = [cardenio];
