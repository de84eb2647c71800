import { ArrowUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LONGEST_CARD, LONGEST_NAME } from '../../../../shared/util/limits';
import { type Message, t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { notify } from '../../../operator/kit/feedback';
import { TextField, Toggle } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';

export interface EditorProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** Which item a label is about. The first card and the Final's are in no list. */
export type Row = { list: 'character' | 'spare' | 'card' | 'first' | 'final'; number?: number };

/** Parts and cards are each a few words and a sentence. */
export interface Shape<Item> {
  fields: { key: keyof Item & string; label(row: Row): string; longest: number; placeholder: Message }[];
  pasteHint: Message;
  most: number;
  /** The item that a pasted line stands for. */
  read(line: string): Item;
}

type Words = Record<string, unknown>;
type Shaped<Item, Value> = EditorProps<Value> & { shape: Shape<Item> };

export function Fields<Item extends Words>({
  shape,
  row,
  value,
  onChange,
}: Shaped<Item, Item> & { row: Row }): ReactNode {
  return shape.fields.map(({ key, label, longest, placeholder }) => (
    <TextField
      key={key}
      label={label(row)}
      hidesLabel
      maxLength={longest}
      placeholder={t(placeholder)}
      value={String(value[key] ?? '')}
      onChange={(text) => onChange({ ...value, [key]: text })}
    />
  ));
}

function PasteForm<Item extends Words>({
  shape,
  value,
  onChange,
  onDone,
}: Shaped<Item, Item[]> & { onDone(): void }): ReactNode {
  const [text, setText] = useState('');
  const [replaces, setReplaces] = useState(false);
  async function take(): Promise<boolean> {
    const lines = text.split('\n').map((line) => line.trim());
    const long = lines.findIndex((line) =>
      shape.fields.some(({ key, longest }) => String(shape.read(line)[key] ?? '').length > longest),
    );
    const items = [...(replaces ? [] : value), ...lines.filter(Boolean).map(shape.read)];
    const obstacle = [
      text.trim() === '' && t('Type or paste the list first.'),
      long >= 0 &&
        t('Line {number} is too long. A name can have {longestName} letters, and a sentence {longestSentence}.', {
          number: long + 1,
          longestName: LONGEST_NAME,
          longestSentence: LONGEST_CARD,
        }),
      items.length > shape.most && t('There is room for {most} at most. Leave some out.', { most: shape.most }),
    ].find(Boolean);
    if (obstacle) notify(obstacle);
    else onChange(items);
    return !obstacle;
  }
  return (
    <Form submit={t('Use this list')} onSubmit={take} onDone={onDone}>
      <TextField label={t('The list')} hint={t(shape.pasteHint)} rows={9} value={text} onChange={setText} />
      <Toggle label={t('Replace what is there now')} value={replaces} onChange={setReplaces} />
    </Form>
  );
}

type ListProps<Item> = Shaped<Item, Item[]> & {
  list: 'character' | 'spare' | 'card';
  /** What else an item has, after its words. */
  more(item: EditorProps<Item>, row: Row): ReactNode;
};

export function List<Item extends Words>({ list, more, ...editor }: ListProps<Item>): ReactNode {
  const { shape, value: items, onChange } = editor;
  const [last, setLast] = useState<{ before: Item[]; after: Item[] } | null>(null);
  function undoably(after: Item[]): void {
    setLast({ before: items, after });
    onChange(after);
  }
  const without = (place: number): Item[] => items.filter((_, index) => index !== place);
  return (
    <>
      {items.map((item, place) => {
        const row = { list, number: place + 1 };
        const field = {
          value: item,
          onChange: (changed: Item) => onChange(items.map((one, index) => (index === place ? changed : one))),
        };
        return (
          <div key={row.number} className="material-row">
            <Fields {...{ shape, row }} {...field} />
            {more(field, row)}
            <IconAction
              icon={ArrowUp}
              label={t(
                '{list, select, character {Move character {number} to the top} spare {Move spare {number} to the top} other {Move card {number} to the top}}',
                row,
              )}
              isDisabled={place === 0}
              onPress={() => onChange([item, ...without(place)])}
            />
            <IconAction
              icon={X}
              label={t(
                '{list, select, character {Remove character {number}} spare {Remove spare {number}} other {Remove card {number}}}',
                row,
              )}
              onPress={() => undoably(without(place))}
            />
          </div>
        );
      })}
      <div className="row">
        <Action
          label={t('{list, select, character {Add a character} spare {Add a spare} other {Add a card}}', { list })}
          isDisabled={items.length >= shape.most}
          onPress={() => onChange([...items, shape.read('')])}
        />
        <DialogAction
          label={t('{list, select, character {Paste characters} spare {Paste spares} other {Paste cards}}', { list })}
        >
          {(close) => <PasteForm {...editor} onChange={undoably} onDone={close} />}
        </DialogAction>
        {last?.after === items && <Action label={t('Undo that change')} onPress={() => onChange(last.before)} />}
      </div>
    </>
  );
}
