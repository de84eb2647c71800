import { type ReactNode, useState } from 'react';
import { type StoredSetup, setupSchema, shownTitle, USUAL_TITLE } from '../../../../shared/activities/cardenio/setup';
import { sheepskinCalled } from '../../../../shared/stagecraft/sheepskin';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { type Bind, binding } from '../../../operator/kit/fields/bind';
import { type Option, optionsOf, SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';
import type { SetupProps } from '../../screens';
import { MaterialFields } from './material-fields';
import { PaceFields, RuleFields, SheepskinFields } from './option-fields';
import { PrintPack } from './print-pack';
import { useGenre } from './use-genre';
import { WhoPlaysWhom } from './who-plays-whom';

const MOST_ADVISED_PLAYERS = 12;

const sheets = (): Option<StoredSetup['sheets']>[] =>
  optionsOf({
    fresh: t('A fresh one each scene'),
    one: t('One for the whole play'),
    author: t('The author’s own'),
  });
const tags = (): Option<StoredSetup['sarcasm']>[] =>
  optionsOf({
    two: t('Two in all'),
    three: t('Three in all'),
    perPlayer: t('One for each player'),
    off: t('Rule not used'),
  });

function HouseRules({ bind }: { bind: Bind<StoredSetup> }): ReactNode {
  return (
    <>
      <div className="fields">
        <SelectField label={t('Sheets')} options={sheets()} {...bind('sheets')} />
        <SelectField label={t('Sarcastic tags')} options={tags()} {...bind('sarcasm')} />
      </div>
      <Toggle label={t('After the first scene, start on a random line from 1 to 4')} {...bind('startsOnRandomLine')} />
      <RuleFields bind={bind} />
    </>
  );
}

function TitleField({ bind }: { bind: Bind<StoredSetup> }): ReactNode {
  const title = bind('title');
  // What is being typed must not turn into another language as it passes through the usual title.
  const [isTyped, setIsTyped] = useState(false);
  function change(typed: string): void {
    setIsTyped(true);
    title.onChange(typed);
  }
  return (
    <TextField
      label={t('Title')}
      placeholder={t(USUAL_TITLE)}
      maxLength={LONGEST_NAME}
      {...title}
      value={isTyped ? title.value : shownTitle(title.value)}
      onChange={change}
    />
  );
}

export function SetupForm(props: SetupProps<StoredSetup>): ReactNode {
  const { onChange, players } = props;
  const material = useGenre(props);
  const { cast, deck, phrases } = material;
  const setup = { ...props.setup, cast: cast.data, deck: deck.data, phrases: phrases.data };
  const bind = binding(setupSchema, props.setup, onChange);
  return (
    <>
      {players.length > MOST_ADVISED_PLAYERS && (
        <p className="problem">
          {t('Cardenio is made for 4 to 12 players. With more, expect long waits between scenes.')}
        </p>
      )}
      <Section title={t('The play')}>
        <div className="fields">
          <TitleField bind={bind} />
          <PaceFields bind={bind} />
        </div>
      </Section>
      <MaterialFields {...props} {...material} />
      <WhoPlaysWhom {...props} setup={setup} />
      <SheepskinFields bind={bind} name={sheepskinCalled(setup)} />
      <div className="row">
        <DialogAction label={t('Print sheets and cards')} keyName="P">
          {() => (
            <PrintPack setup={setup} players={players.length} onPrinted={() => onChange({ carrier: 'printed' })} />
          )}
        </DialogAction>
        <DialogAction label={t('House rules')} keyName="L" isWide>
          {() => <HouseRules bind={bind} />}
        </DialogAction>
      </div>
    </>
  );
}
