import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { withoutLead } from '../../../../shared/activities/cardenio/card-text';
import type { Answers } from '../../../../shared/engine/offer';
import { askOne } from '../../../../shared/stagecraft/questions';
import { roman } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { sendOffer } from '../../../operator/kit/feedback';
import { OfferForm } from '../../../operator/kit/offer-form';
import { OfferAction, Offers } from '../../../operator/kit/offers';
import { CastingForm } from './casting-form';
import { type FormProps, sendMove, type ViewProps } from './form-kit';
import { HouseRulesForm } from './house-rules-form';
import { RememberForm } from './line-forms';
import { PrintAction } from './printing';

type Forms = NonNullable<ComponentProps<typeof Offers>['forms']>;

/** Only the console is sent the whole deck. Picking from it fills in the text, which can then be changed. */
function CardForm({ view, offer, onDone }: FormProps): ReactNode {
  const { lead, cards } = view.deck;
  const texts = cards.map(({ label }) => ({ value: label, label }));
  const pick = askOne('text', t('Or pick one from the deck'), texts, { present: '' });
  // The play has the deck, and its lead, in the room's language, which may not be the console's.
  function send(answers: Answers): Promise<boolean> {
    const text = withoutLead(lead, String(answers.text));
    const picked = cards.find(({ label }) => label === answers.text);
    return picked ? sendMove({ type: 'chooseCard', text: picked.value, isPicked: true }) : sendOffer(offer, { text });
  }
  return <OfferForm offer={{ ...offer, asks: [...offer.asks, pick] }} send={send} onDone={onDone} />;
}

function StoryForm({ view, offer, onDone }: FormProps): ReactNode {
  return (
    <>
      <OfferForm offer={offer} onDone={onDone} />
      {view.story.map(({ scene, player, text, writer }) => (
        <div key={`${scene} ${player}`} className="panel">
          <p>
            {roman(scene)} · <bdi>{text}</bdi> <bdi className="hint">{writer}</bdi>
          </p>
          <Action
            label={t('Strike it off')}
            onPress={() => sendMove({ type: 'jot', scene, player: player ?? undefined, text: '' })}
          />
        </div>
      ))}
    </>
  );
}

export function formsFor(view: ViewProps['view']): Forms {
  const form = (Form: ComponentType<FormProps>, look: { title?: string; isWide?: boolean } = {}): Forms[string] => ({
    ...look,
    draw: (offer, close) => <Form view={view} offer={offer} onDone={close} />,
  });
  return {
    addCharacter: { beneath: ['raiseGhost'] },
    cast: form(CastingForm, { isWide: view.players.length > 6 }),
    chooseCard: form(CardForm),
    'cardenio.configure': form(HouseRulesForm, { isWide: true }),
    enter: { beneath: ['exit'] },
    jot: form(StoryForm, { title: t('The story so far') }),
    poison: { beneath: ['poison'] },
    remember: form(RememberForm, { title: t('Remembered lines') }),
    tagSarcastic: { beneath: ['tagSarcastic'] },
  };
}

/** The console makes these within another move's form. */
const IN_A_FORM = ['cardenio.cast.holder', 'suggestAgain', 'exit', 'cardenio.poison.strike'];
/** One button serves each of these moves' forms, so its label covers all their offers. */
const merged = (): Record<string, { label: string; key: string }> => ({
  chooseCard: { label: t('Write or pick a card'), key: 'T' },
  enter: { label: t('Entrance or exit'), key: 'E' },
  tagSarcastic: { label: t('Sarcasm'), key: 'S' },
});
const NO_PAPER = 'cardenio.configure.laptop';
const WITH_PRINTING = ['setup', 'interval', 'finalCall'];

export const NoPaperAction = (): ReactNode => <OfferAction id={NO_PAPER} />;

/** Every move on offer, but those that this phase draws elsewhere. */
export function Moves({
  view,
  except = [],
  className,
}: ViewProps & { except?: string[]; className?: string }): ReactNode {
  // Without paper the offer is a rare one, and is under More.
  const onPaper = view.options.carrier === 'auto' ? [] : [NO_PAPER];
  return (
    <Offers
      forms={formsFor(view)}
      except={[...except, ...IN_A_FORM, ...onPaper]}
      rare={['cardenio.turnLine.last']}
      merged={merged()}
      className={className}
    >
      {WITH_PRINTING.includes(view.phase) && <PrintAction view={view} />}
    </Offers>
  );
}
