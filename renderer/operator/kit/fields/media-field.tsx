import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import type { Media } from '../../../../shared/show/media';
import { formatsTaken, type Slot } from '../../../../shared/show/media-files';
import { listOf } from '../../../../shared/util/text';
import { type Message, msg, t } from '../../../../shared/words/words';
import { Action } from '../action';
import { notify } from '../feedback';
import { addMedia } from '../media/add-media';
import './fields.css';
import './media-field.css';
import { MediaRow } from './media-row';

const PICTURES = 'image/*,.png,.apng,.jpg,.jpeg,.jfif,.jpe,.webp,.gif,.avif,.svg,.heic,.heif,.bmp';
const FILMS = 'video/*,.mp4,.m4v,.mov,.webm,.mkv';

const WORDS: Record<Slot, { accepts: string; choose: Message; add: Message }> = {
  picture: { accepts: PICTURES, choose: msg('Choose a picture'), add: msg('Add pictures') },
  pictureOrFilm: {
    accepts: `${PICTURES},${FILMS}`,
    choose: msg('Choose a picture or film'),
    add: msg('Add pictures or films'),
  },
  sound: {
    accepts: `audio/*,.mp3,.wav,.ogg,.oga,.opus,.flac,.m4a,.m4b,.m4r,.aac,.aif,.aiff,.aifc,.weba,${FILMS}`,
    choose: msg('Choose a sound'),
    add: msg('Add sounds'),
  },
};

interface Frame {
  label: string;
  kind: Slot;
  hint?: string | undefined;
}

interface HolderProps extends Frame {
  /** How many it may hold. With one, a new file takes the place of the old. */
  most: number;
  value: readonly Media[];
  onChange(value: Media[]): void;
}

const progressOf = ({ name }: File, share: number): string =>
  share < 1
    ? t('Adding {name}… {percent}%', { name, percent: Math.floor(share * 100) })
    : t('Checking {name}…', { name });

function MediaHolder(props: HolderProps): ReactNode {
  const { label, kind, hint, most, value, onChange } = props;
  const isList = most > 1;
  const picker = useRef<HTMLInputElement>(null);
  // Adding takes a while, and the form around it may be edited meanwhile.
  const latest = useRef(props);
  latest.current = props;
  const turn = useRef(Promise.resolve());
  const [progress, setProgress] = useState<string | null>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const [removed, setRemoved] = useState<{ media: Media; place: number } | null>(null);
  const [isOver, setIsOver] = useState(false);
  // A row looks for its file afresh when that is added again, which mends it.
  const [additions, setAdditions] = useState<Record<string, number>>({});

  function hold(media: Media): void {
    const { value: held } = latest.current;
    setRemoved(null);
    setAdditions((counts) => ({ ...counts, [media.hash]: (counts[media.hash] ?? 0) + 1 }));
    // One that is here already keeps its place and its volume.
    if (held.some(({ hash }) => hash === media.hash))
      latest.current.onChange(held.map((one) => (one.hash === media.hash ? { ...one, ...media } : one)));
    else latest.current.onChange(isList ? [...held, media] : [media]);
  }

  async function add(files: File[]): Promise<void> {
    const refusals: string[] = [];
    let room = isList ? most - latest.current.value.length : 1;
    for (const [place, file] of files.entries()) {
      const outcome =
        room > 0
          ? await addMedia(file, kind, (share) => setProgress(progressOf(file, share)))
          : t('{name} was left out: this holds {most, plural, one {only one} other {up to #}}.', {
              name: file.name,
              most,
            });
      // A closed form's `onChange` would write back its old values over any later edits.
      if (!picker.current) {
        const names = listOf(files.slice(place).map(({ name }) => name));
        return notify(t('The form was closed before {names} could be added to {field}.', { names, field: label }));
      }
      if (typeof outcome === 'string') refusals.push(outcome);
      else {
        room -= 1;
        hold(outcome);
      }
    }
    setProgress(null);
    setProblems(refusals);
  }

  function take(files: FileList | null): void {
    const chosen = Array.from(files ?? []);
    if (chosen.length > 0) turn.current = turn.current.then(() => add(chosen));
  }

  function heedDrag(event: DragEvent): void {
    // Not translated: a type of drag.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    // The window would take the same file for a list to import.
    event.stopPropagation();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }

  const without = (place: number): Media[] => value.filter((_, other) => other !== place);
  const withAt = (list: readonly Media[], place: number, media: Media): Media[] => [
    ...list.slice(0, place),
    media,
    ...list.slice(place),
  ];
  const choose = (): void => picker.current?.click();
  return (
    <fieldset
      className="field media-field"
      data-over={isOver || undefined}
      onDragOver={heedDrag}
      onDragLeave={heedDrag}
      onDrop={heedDrag}
    >
      <legend>{label}</legend>
      {value.map((media, place) => (
        <MediaRow
          key={`${media.hash} ${additions[media.hash]}`}
          media={media}
          onChange={(changed) => onChange(withAt(without(place), place, changed))}
        >
          {!isList && <Action label={t('Change|verb')} look="quiet" onPress={choose} />}
          {place > 0 && (
            <Action
              label={t('Earlier|move up a list')}
              look="quiet"
              onPress={() => onChange(withAt(without(place), place - 1, media))}
            />
          )}
          <Action
            label={t('Remove')}
            look="quiet"
            onPress={() => {
              setRemoved({ media, place });
              onChange(without(place));
            }}
          />
        </MediaRow>
      ))}
      {value.length < most && (
        <div className="media-drop">
          <Action label={t(WORDS[kind][isList ? 'add' : 'choose'])} onPress={choose} />
          {removed && !value.some(({ hash }) => hash === removed.media.hash) ? (
            <Action
              label={t('Put back {name}', { name: removed.media.name })}
              look="quiet"
              onPress={() => onChange(withAt(value, removed.place, removed.media))}
            />
          ) : (
            <span className="hint">
              {t('{most, plural, one {or drop one here} other {or drop them here}}: {formats}', {
                most,
                formats: formatsTaken(kind),
              })}
            </span>
          )}
        </div>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        multiple={isList}
        accept={WORDS[kind].accepts}
        onChange={({ target }) => {
          take(target.files);
          // The same file may be chosen twice running.
          target.value = '';
        }}
      />
      {progress && (
        <p className="hint" role="status">
          {progress}
        </p>
      )}
      {problems.length > 0 && (
        <p className="problem" role="alert">
          {problems.join('\n')}
        </p>
      )}
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

interface FieldProps<Value> extends Frame {
  value: Value;
  onChange(value: Value): void;
}

/** One picture, sound or film, chosen or dropped. */
export function MediaField({ value, onChange, ...frame }: FieldProps<Media | undefined>): ReactNode {
  return <MediaHolder {...frame} most={1} value={value ? [value] : []} onChange={([media]) => onChange(media)} />;
}

/** Several, in order, and each once. */
export function MediaListField({ most = 200, ...props }: FieldProps<Media[]> & { most?: number }): ReactNode {
  return <MediaHolder {...props} most={most} />;
}
