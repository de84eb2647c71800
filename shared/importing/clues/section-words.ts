// Not translated, in this file: these are the words that the reader looks for.
import { wordsOf } from './header-words';

// What sections are commonly called, in English, French, Spanish and German, with no accents.

const matching =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(
      wordsOf(text.slice(0, 200))
        .join(' ')
        .replace(/^(?:\d+ )+/, ''),
    );
const beginning = (words: string): RegExp => new RegExp(`^(?:\\p{L}+ )?(?:${words})(?:e?s|e?n|e)?(?: |$)`, 'u');
const mentioning = (words: string): RegExp => new RegExp(`(?:${words})(?:e?s|e?n|e|x|innen)?(?: |$)`);

/** About the document itself. */
export const isApparatus = matching(
  /^(?:(?:table of )?contents|licen[cs]e|contributing|credits|acknowledge?ments|references|sources|further reading|see also|about (?:me|us|the author)|a propos|licencia|contribu(?:er|ir|ye)|sobre mi|sommaire|table des matieres|indice|referencias|bibliogra\w+|inhaltsverzeichnis|quellen|lizenz)$/,
);

/** About a lesson or a drill, and so neither a drill nor a list of them. */
export const isAspect = matching(
  beginning(
    'variation|variant|tip|purpose|goal|aim|objective|outcome|example|material|prop|equipment|resource|overview|summary|' +
      'description|instruction|rule|requirement|prerequisite|preparation|set ?up|link|assessment|standard|vocabulary|' +
      'objectif|but|materiel|consigne|conseil|prerequis|ressource|competence|regle|' +
      'objetivo|recurso|requisito|consejo|descripcion|competencia|regla|' +
      'duration|duree|duracion|dauer|' +
      'ziel|lernziel|tipp|materialien|vorbereitung|voraussetzung|beschreibung|erklarung|hinweis|bemerkung',
  ),
);

/** The label of a fact about the whole occasion, as in `Date: 3 May`. */
export const isFact = matching(
  /^(?:date|time|when|where|place|venue|location|room|level|teacher|author|heure|lieu|salle|niveau|fecha|hora|lugar|nivel|curso|datum|(?:uhr)?zeit|ort|raum)$/,
);

/** The label of a number that is no length, as in `Players: 2`. */
export const isCount = matching(
  /\b(?:players|participants|people|pupils|students|sessions|weeks|rounds|size|ages?|grade|joueurs|eleves|jugadores|participantes|alumnos|edad|spieler|teilnehmer|alter)$/,
);

/** A part that sessions of every sort have. */
export const isOfSession = matching(
  /\b(?:welcome|intro|opening|warm ?up|energi[sz]er|starter|plenary|break|interval|lunch|wrap|clos(?:e|ing)|debrief|accueil|echauffement|pause|dejeuner|conclusi|cloture|bilan|bienvenida|inicio|calentamiento|descanso|pausa|cierre|begru|einstieg|einfuhrung|aufwarm|mittag|abschluss)/,
);

const WEEKDAY =
  '(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|lunes|martes|miercoles|' +
  'jueves|viernes|sabado|domingo|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch';
const COUNTED_DAY = '(?:day|week|jour|dia|tag|semaine|semana|woche) (?:\\d+|one|two|three)';
const DATE =
  '\\d\\d? (?:de )?(?:jan|ene|fe[bv]|ma[riy]|a[pbv]r|ju[nli]|a[uog]|sep|o[ck]t|nov|d[ei][cz])[a-z]{0,7}(?: \\d{4})?$';
const DAY = new RegExp(`^(?:${WEEKDAY}|${COUNTED_DAY}|${DATE})(?: |$)`);

export const namesDay = (text: string): boolean => DAY.test(wordsOf(text.slice(0, 200)).join(' '));

export const isTeam = matching(/\b(?:team|group|cast|equipe|groupe|equipo|grupo|gruppe)\b/);
export const isBreak = matching(/\b(?:break|interval|intermission|lunch|pause|entracte|descanso|pausa)\b/);

/** What a whole list may be called. */
export const namesAList = matching(
  /(?:\b(?:class|group|cast|troupe|roster|register|students|workshop|rehearsal|lesson|plan|schedule|agenda|sheet|order|groupe|classe|atelier|seance|grupo|clase|taller|sesion|20\d\d)|list[ae]?|gruppe|kurs)\b/,
);

export const namesDrills = matching(/\b(?:games|exercises|drills|jeux|exercices|juegos|ejercicios|spiele|ubungen)\b/);

export const speaksOfPlan = matching(
  mentioning(
    'agenda|structure|struktur|estructura|schedule|timetable|running order|run of show|program|programm|programa|deroule|deroulement|ordre du jour|orden del dia|desarrollo|verlauf|verlaufsplan|planning|horaire|horario|cronograma|ablauf|zeitplan|tagesordnung',
  ),
);
export const speaksOfDrills = matching(
  mentioning(
    'drill|game|exercise|warm ?up|activitie|icebreaker|energi[sz]er|\\bjeu|exercice|activite|juego|ejercicio|actividad|dinamica|spiel|ubung',
  ),
);
export const speaksOfPeople = matching(
  mentioning(
    '\\bname|student|\\bcast|register|roster|attendance|attendee|member|participant|people|\\bteam|troupe|' +
      'eleve|etudiant|membre|equipe|alumno|alumna|estudiante|integrante|miembro|equipo|teilnehmer|teilnehmende|schuler|mitglieder|anwesend',
  ),
);
export const speaksOfCards = matching(mentioning('suggestion|prompt|sugerencia|vorgabe|vorschlag'));
