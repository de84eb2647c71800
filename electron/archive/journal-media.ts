import { type Media, mediaIn } from '../../shared/show/media';

/** A torn line is passed over, as it is in replay. */
function mediaInLine(line: string): Media[] {
  try {
    return line.includes('"hash"') ? mediaIn(JSON.parse(line)) : [];
  } catch {
    return [];
  }
}

/** What a run may show or play when it is resumed or reopened. */
export const mediaInJournal = (text: string): Media[] => text.split('\n').flatMap(mediaInLine);
