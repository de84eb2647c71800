import { MEGABYTE } from '../util/limits';

/** In bits a second. */
export const PICTURE_RATE = 2_000_000;
export const SOUND_RATE = 96_000;

/** Recording stops while this much of the disk is still free. A long evening's journal takes about one megabyte. */
export const RESERVE = 500 * MEGABYTE;

export const bytesAnHour = (hasPicture: boolean): number => (((hasPicture ? PICTURE_RATE : 0) + SOUND_RATE) / 8) * 3600;
