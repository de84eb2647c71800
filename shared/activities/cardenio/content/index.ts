import type { Genre } from './genre';
import { noir } from './noir';
import { shakespeare } from './shakespeare';
import { spaceOpera } from './space-opera';
import { western } from './western';

/** By id. */
export const GENRES: Record<string, Genre> = { shakespeare, western, noir, 'space-opera': spaceOpera };
