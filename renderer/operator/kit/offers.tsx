import { type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Offer } from '../../../shared/engine/offer';
import { t } from '../../../shared/words/words';
import { plainKeyOf } from '../../components/key-name';
import { inGroups, isNamed } from '../../components/offers';
import { Action, type ActionProps, DialogAction } from './action';
import { Dialog } from './dialog';
import { sendOffer } from './feedback';
import { useKey } from './keys';
import { OfferForm } from './offer-form';
import { useRunPlace } from './stage-view';
import { TimeActions } from './time-actions';

type DrawForm = (offer: Offer, close: () => void) => ReactNode;
interface FormLook {
  /** By default, the offer's label. */
  title?: string;
  isWide?: boolean;
  /** An activity's own form, in place of the plain one. */
  draw?: DrawForm;
  /** Other offers, by move or by id, that are asked beneath it. */
  beneath?: readonly string[];
}
type OwnForm = DrawForm | FormLook;

/** The moves that the operator may make now in an activity: by default, the one on stage. */
export function useOffers(of?: string): Offer[] {
  const place = useRunPlace();
  return place?.offers.filter(({ activity }) => activity === (of ?? place.activity.id)) ?? [];
}

const plainForm: DrawForm = (offer, close) => <OfferForm offer={offer} onDone={close} />;

function Beneath({ offer, names, close }: { offer: Offer; names: readonly string[]; close(): void }): ReactNode {
  return useOffers(offer.activity)
    .filter((other) => other.id !== offer.id && names.some((name) => isNamed(other, name)))
    .map((other) => <OfferForm key={other.id} offer={other} onDone={close} />);
}

/**
 * `choose` sends an offer, or opens its form in `dialog`. The form keeps the offer as it was when opened,
 * so that a phone that moves the game on neither shuts it nor makes it another player's.
 */
function useChoosing(formFor: (offer: Offer) => OwnForm | undefined): {
  choose(offer: Offer): void;
  dialog: ReactNode;
} {
  const [open, setOpen] = useState<Offer | null>(null);
  const choose = (offer: Offer): void =>
    formFor(offer) || offer.asks.length > 0 || offer.warning ? setOpen(offer) : void sendOffer(offer);
  if (!open) return { choose, dialog: null };
  const close = (): void => setOpen(null);
  const form = formFor(open) ?? {};
  const {
    title = open.label,
    isWide,
    draw = plainForm,
    beneath = [],
  } = typeof form === 'function' ? { draw: form } : form;
  const dialog = (
    <Suspense>
      <Dialog title={title} isWide={isWide} onClose={close}>
        {draw(open, close)}
        <Beneath offer={open} names={beneath} close={close} />
      </Dialog>
    </Suspense>
  );
  return { choose, dialog };
}

interface ListProps {
  offers: Offer[];
  onChoose(offer: Offer): void;
}

function OfferKey({ offer, onChoose }: { offer: Offer } & Pick<ListProps, 'onChoose'>): ReactNode {
  useKey(offer.key, offer.label, () => onChoose(offer));
  return null;
}

function Menu({ offers, onChoose, hasHeadings }: ListProps & { hasHeadings: boolean }): ReactNode {
  // The page's keys are off while a dialog is open, so the menu listens for its own.
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const offer = offers.find(({ key }) => key && key.toLowerCase() === plainKeyOf(event)?.toLowerCase());
      if (!offer || event.repeat) return;
      event.preventDefault();
      onChoose(offer);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
  return inGroups(offers).map(([group, members]) => (
    <section key={group} className="section">
      {group && hasHeadings && <h3 className="eyebrow">{group}</h3>}
      <div className="actions">
        {members.map((offer) => (
          <Action
            key={offer.id}
            label={offer.label}
            detail={offer.detail}
            keyName={offer.key}
            onPress={() => onChoose(offer)}
          />
        ))}
      </div>
    </section>
  ));
}

/** One button for several offers, which keep their keys while it is shut. */
function MenuAction({ label, offers, onChoose }: ListProps & { label: string }): ReactNode {
  return (
    <>
      {offers.map((offer) => (
        <OfferKey key={offer.id} offer={offer} onChoose={onChoose} />
      ))}
      <DialogAction label={label}>
        {(close) => (
          <Menu
            offers={offers}
            hasHeadings={offers.some(({ group }) => group !== label)}
            onChoose={(offer) => {
              close();
              onChoose(offer);
            }}
          />
        )}
      </DialogAction>
    </>
  );
}

interface OffersProps {
  /** The activity, when it is not the one on stage. */
  of?: string;
  /** By move or by offer id, as are `except` and `only`. */
  forms?: Record<string, OwnForm>;
  /** Those that the activity draws elsewhere. */
  except?: readonly string[];
  only?: readonly string[];
  /** Those that go under More here, though they are likely on a phone. */
  rare?: readonly string[];
  /** By move: the one button that serves all its offers, when its form does the work of each. */
  merged?: Record<string, Pick<Offer, 'label' | 'key'>>;
  /** Beside `actions`. */
  className?: string;
  /** Buttons that are not moves. They come before More. */
  children?: ReactNode;
}

/** A button for every likely move, one for each group, and More for the rare ones. */
export function Offers(props: OffersProps): ReactNode {
  const { of, forms = {}, except = [], only, merged = {}, className = '', children } = props;
  const formFor = ({ id, command }: Offer): OwnForm | undefined => forms[id] ?? forms[command.type];
  const { choose, dialog } = useChoosing(formFor);
  const all = useOffers(of).flatMap((offer, _, others) => {
    const button = merged[offer.command.type];
    if (!button) return offer;
    return offer === others.find((one) => isNamed(one, offer.command.type)) ? { ...offer, ...button } : [];
  });
  const wanted = all.filter((offer) => {
    const isIn = (names: readonly string[]): boolean => names.some((name) => isNamed(offer, name));
    const isLeftToGo = offer.isGo && !offer.key;
    return !isIn(except) && (!only || isIn(only)) && !isLeftToGo && (!offer.needsForm || formFor(offer));
  });
  const offers = wanted.filter((offer) => !isNamed(offer, 'addTime'));
  const rare = offers.filter((offer) => offer.isRare || props.rare?.some((name) => isNamed(offer, name)));
  const likely = offers.filter((offer) => !rare.includes(offer));
  return (
    <>
      <div className={`actions ${className}`}>
        {offers.length < wanted.length && <TimeActions />}
        {inGroups(likely).flatMap(([group, members]) =>
          group ? (
            <MenuAction key={group} label={group} offers={members} onChoose={choose} />
          ) : (
            members.map((offer) => (
              <Action key={offer.id} label={offer.label} keyName={offer.key} onPress={() => choose(offer)} />
            ))
          ),
        )}
        {children}
        {rare.length > 0 && <MenuAction label={t('More')} offers={rare} onChoose={choose} />}
      </div>
      {dialog}
    </>
  );
}

interface OfferActionProps extends Partial<Pick<ActionProps, 'label' | 'keyName' | 'look' | 'isRepeatable'>> {
  /** The activity, when it is not the one on stage. */
  of?: string;
  /** An offer's id, or a move, for its first offer. */
  id: string;
  form?: OwnForm;
  /** While there is no such offer, a disabled button with this label keeps its place. Otherwise there is none. */
  disabledLabel?: string;
}

/** One offer, where the activity wants it. */
export function OfferAction({ of, id, form, disabledLabel, ...action }: OfferActionProps): ReactNode {
  const offer = useOffers(of).find((one) => isNamed(one, id) && (form || !one.needsForm));
  const { choose, dialog } = useChoosing(() => form);
  const label = offer ? (action.label ?? offer.label) : disabledLabel;
  return (
    <>
      {label && (
        <Action
          keyName={offer?.key}
          {...action}
          label={label}
          isDisabled={!offer}
          onPress={() => offer && choose(offer)}
        />
      )}
      {dialog}
    </>
  );
}
