// Not translated, in this file: these are the words that the reader looks for.

import type { Role } from '../reading';
import { known } from './known';
import { type ColonReading, type LengthUnit, unitNamed } from './length';

/** What a header can say of its column. `time` is a start or a length, as its cells show. */
export type Meaning =
  | Exclude<Role, 'title'>
  | 'drill'
  | 'act'
  | 'card'
  | 'person'
  | 'forename'
  | 'name'
  | 'time'
  | 'unit'
  | 'min'
  | 'max'
  | 'contact'
  | 'other';

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words})s?$`);

const MEANINGS: [Meaning, RegExp][] = [
  [
    'surname',
    oneOf(
      '(?:last|family|second|sur) ?name|last|nachname|familienname|nom de famille|(?:primer |segundo )?apellido(?: ?[12])?|(?:a |ap |apellido )?[pm]aterno|achternaam',
    ),
  ],
  ['forename', oneOf('(?:first|given|fore) ?name|first|vorname|prenom|voornaam')],
  [
    'person',
    oneOf(
      '(?:full|preferred|print) ?name|(?:what is |what s )?your (?:full )?name|votre nom|[ts]u nombre|(?:dein|ihr) name|played by|gespielt von|(?:joue|interprete)e? par|interpretad[oa] por|last first|first last|roster|register|nombre completo|nom complet|' +
        '(?:noms?|nombres?|apellidos?|prenoms?|name|vorname) (?:et |y |und )?(?:nom|nombre|apellido|prenom|name|vorname|nachname)|' +
        '(?:(?:nom|nombre|name) (?:del? |de l |du |des )?)?(?:eleve|etudiante?|alumn[oa](?: a)?|estudiante|integrante|participante|miembro|membre|comedien(?:ne)?|acteur|interprete|darsteller(?: ?in(?:nen)?)?|schuler(?: ?in(?:nen)?)?|teilnehmer(?: ?in(?:nen)?)?|mitglied(?:er)?)|' +
        '(?:student|player|person|people|participant|member|performer|actor|attendee|pupil|cast|troupe|artist|speaker|presenter)(?: name)?',
    ),
  ],
  [
    'drill',
    oneOf(
      '(?:(?:activit(?:y|ie)|drill|exercise|game|block|segment|session|event|task|(?:agenda )?item)(?: name| title)?)|' +
        'title|titel|titre|titulo|what|ubung|spiel|aktivitat|exercice|activite|jeu|actividad|ejercicio|juego|actividade|programmpunkt|oefening',
    ),
  ],
  [
    'act',
    oneOf(
      '(?:act|sketch|scene|piece|routine|show|set|song|talk|format|structure|performance|topic|subject|agenda|sujet|tema|thema)(?: name| title)?',
    ),
  ],
  [
    'card',
    oneOf(
      'suggestion|prompt|card|locations|occupations|relationships|lieux|metiers|lugares|profesiones|orte|berufe|sugerencia|vorgabe|vorschlage?',
    ),
  ],
  ['week', oneOf('(?:week|wk)(?: no| number| of| beginning| commencing)?|semaine|semana|woche')],
  ['name', oneOf('name|nom|nombre|naam')],
  ['min', /^min$/],
  ['max', /^max(?:imum)?$/],
  ['minimum', oneOf('minimum(?: length| time| duration)?|min (?:length|time|duration)|shortest|at least|shrink to')],
  [
    'length',
    oneOf(
      '(?:(?:planned|estimated|est|approx|total|max|maximum) )?(?:length|duration|dur|len)|how long|planned|' +
        '(?:run|running|planned|estimated|est|allotted) ?time|time (?:needed|allowed|allotted|required|limit)|' +
        '\\w*dauer|zeitbedarf|lange|(?:duree|duracion|temps|tiempo) (?:estimee?|estimad[oa]|totale?|prevue?|aproximad[oa])|duree|duracion|durata|duur',
    ),
  ],
  ['start', oneOf('(?:start|begin)s?(?: ?time| at)?|time start|from|at|when|beginn|uhrzeit|von|debut|inicio')],
  ['end', oneOf('(?:end|finish|stop)(?:e?s)?(?: ?time| at)?|time end|to|until|ende|bis|fin')],
  ['time', oneOf('time|timing|(?:time )?slot|zeit|temps|heure|horaire|tiempo|hora|horario|tijd')],
  [
    'words',
    oneOf(
      'words(?: for the room)?|for the room|on screen|(?:public|student|room) note|notes? for (?:the )?(?:room|class|student)|(?:short )?description|instruction|detail|rule|summary|' +
        'how to play|text|beschreibung|descripcion|consigne',
    ),
  ],
  [
    'notes',
    oneOf(
      '(?:(?:private|leader|teacher|coach|coaching|facilitator|my)(?: ?s)? )?note|(?:private )?reminder|notes? (?:to|for) (?:my)?self|comment|remark|notizen|nota',
    ),
  ],
  ['category', oneOf('categor(?:y|ie|ia)|kategorie|focus|type|skill|theme|section|tag')],
  [
    'contact',
    oneOf(
      'e ?mail(?: address)?|(?:tele)?phone(?: number)?|mobile|pronoun|age|edad|alter|telefono?|correo|courriel|nickname|present|attendance|time (?:in|out)|signature|firma|unterschrift',
    ),
  ],
  [
    'other',
    oneOf('kind|unit|id|no|nr|number|date|datum|termin|fecha|who|lead|leader|material|level|group size|step|round'),
  ],
];

/** Beside a header for words or notes, these say that the room must not see them. */
const PRIVATE =
  /\b(?:private?|prive|secret|confidential|hidden|internal|(?:not for|do not|don t) .+|(?:for )?(?:the )?(?:leader|teacher|coach|facilitator|tutor|director|staff|me|my)(?: ?s)?(?: only)?)\b/g;

/** A form that parents fill in has their names too. */
const GUARDIAN =
  /^(?:(?:name|nom|nombre) (?:of|d\w+) )?(?:parent|guardian|carer|eltern|erziehungsberechtigt|responsable legal)\w*(?: s)?(?:$| (?:or |guardian|carer|(?:first |last |full )?name))/;
/** `Child's first name` and `Name der Übung` mean what is left. */
const WHOSE =
  /^(?:child|student|pupil|participant)(?: ?s)? | (?:de l enfant|de l eleve|del alumno|del nino|des kindes)$|^(?:name|nom|nombre) (?:of(?: the)?|de l|de la|du|del|der|des) /;

const LONGEST_HEADER = 60;
const COLON_FORMAT = /\b(?:h{1,2}:mm(?::ss)?|m{1,2}:ss)\b/gi;

/** In lower case, with no accents or punctuation. */
export const wordsOf = known((header: string): readonly string[] => {
  const plain = header.replace(/(\p{Ll})(\p{Lu})(?=\p{Ll}{2})/gu, '$1 $2').normalize('NFD');
  return (
    plain
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
});

const meaningOfWords = (words: readonly string[]): Meaning | undefined =>
  MEANINGS.find(([, pattern]) => pattern.test(words.join(' ')))?.[0];

function isPrivate(header: string): boolean {
  const written = wordsOf(header).join(' ');
  const rest = written.replace(PRIVATE, '').split(' ').filter(Boolean);
  if (rest.length === 0) return /^(?:private|confidential)$| only$/.test(written);
  return rest.join(' ') !== written && ['words', 'notes'].includes(meaningOfWords(rest) ?? '');
}

/** Case, accents, punctuation, a unit and anything in brackets but `private` make no difference. */
export const meaningOf = known((header: string): Meaning | undefined => {
  if (header.length > LONGEST_HEADER) return undefined;
  if (isPrivate(header)) return 'notes';
  const words = wordsOf(header.replace(COLON_FORMAT, '').replace(/(?<=\S ?)[([].*/, ''));
  if (GUARDIAN.test(words.join(' ')) && words.length < 6) return 'contact';
  const withoutUnit = words.filter((word) => word !== 'in' && !unitNamed(word));
  if (withoutUnit.length === 0)
    return meaningOfWords(words) ?? (words.some((word) => word.length > 2) ? 'unit' : undefined);
  // `Game / Exercise` means what its first part does.
  const firstPart = header.includes('/') ? wordsOf(header.split('/')[0] ?? '') : [];
  const mentionsLength =
    !/\d/.test(header) && words.length < 5 && /\b(?:minutes|mins|seconds|duration)\b|\(min\.?\)/i.test(header);
  return (
    meaningOfWords(words) ??
    meaningOfWords(withoutUnit) ??
    meaningOfWords(firstPart) ??
    meaningOfWords(words.join(' ').replace(WHOSE, '').split(' ')) ??
    (mentionsLength ? 'unit' : undefined)
  );
});

export function unitIn(header: string): LengthUnit | undefined {
  return wordsOf(header.replace(COLON_FORMAT, '').replace('(s)', ' s')).map(unitNamed).find(Boolean);
}

export function colonIn(header: string): ColonReading | undefined {
  if (/\bh{1,2}:m{1,2}\b(?!:)/i.test(header) || unitIn(header) === 'hours') return 'h:mm';
  return /\bm{1,2}:ss\b/i.test(header) || unitIn(header) === 'seconds' ? 'm:ss' : undefined;
}
