// What registers say in English, Spanish, French, German and Arabic, with no accents, capitals or punctuation.

export const USES = ['unused', 'whole', 'surname-first', 'first', 'last', 'reference'] as const;

/** What a column is taken for. */
export type Use = (typeof USES)[number];

const plain = (cell: string): string =>
  cell
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|\((s|e|n)\)|['’]s\b|[/*:_]in(nen)?\b/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const anyOf = (words: string): string => `(?:${words.replaceAll('_', ' ?')})`;
const just = (pattern: string): RegExp => new RegExp(`^${anyOf(pattern)}$`);

const PUPIL = anyOf(
  'pupils?|students?|child(ren)?|learners?|alumn[oa]s?( a)?|estudiantes?|eleves?|schuler(in)?|(ال)?(طالب|تلميذ)ة?',
);
const ofPupil = (words: string): string =>
  `((${PUPIL}|legal|preferred)_)?${words}(( (of|del|de|de l|de la|des))? ${PUPIL})?`;
const FIRST = anyOf('(first|given|fore|christian)(_names?)?|prenoms?|vornamen?|rufname|nombre_de_pila|الاسم_الاول');
const LAST = anyOf(
  '(last|family|sur|second)(_names?)?|long_name|(primer_|1er_)?apellidos?(_1| paterno)?|nom_de_famille|(nach|familien|lang|zu)name|' +
    'اسم_العايلة|الاسم_الاخير|اللقب|النسب',
);
const SECOND_SURNAME = anyOf('second_(sur|last_)name|(segundo|2º?o?)_apellido|apellido(_2| materno)');
/** Alone it is the whole name. Beside a first name it is the surname, and the other way round. */
const NAME = anyOf('names?|namen|noms?|nombres?|(ال)?اسم');
const AND = '( (and|y|et|und))? ';
const NUMBER = anyOf('id|number|no|nr|nummer|ref|reference');

type Meaning = Use | 'name' | 'second-surname';

const HEADINGS: [Meaning, RegExp][] = [
  ['second-surname', just(ofPupil(SECOND_SURNAME))],
  ['first', just(ofPupil(FIRST))],
  ['last', just(ofPupil(LAST))],
  ['name', just(ofPupil(NAME))],
  ['surname-first', just(`(${ofPupil(NAME)} )?(${LAST}${AND}(${FIRST}|${NAME})|${NAME}${AND}${FIRST})`)],
  ['whole', just(`(${ofPupil(NAME)} )?(${FIRST}${AND}(${LAST}|${NAME})|${NAME}${AND}${LAST})`)],
  [
    'whole',
    just(
      `${PUPIL}|${ofPupil(`(full|display|vollstandiger)_name|nombre_completo|nom_complet|الاسم_(الكامل|الثلاثي|الرباعي)`)}`,
    ),
  ],
  [
    'reference',
    just(`(${PUPIL}|admission|adm|sis_user|sourced)_${NUMBER}|upn|nia|nie|ine|(n|no|numero|id|رقم)_${PUPIL}`),
  ],
  ['reference', just('id|ref|reference|referencia|referenz|identifiant|matricula|matricule|expediente')],
];

export const meaningOf = (heading: string): Meaning => {
  const words = plain(heading);
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'unused';
};

const says = (pattern: string): ((cell: string) => boolean) => {
  const whole = just(pattern);
  return (cell) => whole.test(plain(cell));
};

export const headsNames = (cell: string): boolean =>
  !['unused', 'reference', 'second-surname'].includes(meaningOf(cell));

const NAME_WORD = anyOf('christian|given|first|fore|last|second|sur|family|child');
/** These words head columns, but people are called by them too. */
const isAlsoName = says(`${NAME_WORD}( ${NAME_WORD})?`);
const isHeadingPair = says('first last|last first|given family|family given');
export const isGivenName = says('christian|given');

/** The cells that show this row to be headings. "Christian" or "Last" alone does not, though "First" beside "Last" does. */
export function findNameHeadings(row: string[]): string[] {
  const cells = row.filter(headsNames);
  return isHeadingPair(cells.join(' ')) ? cells : cells.filter((cell) => !isAlsoName(cell));
}

/** Unlike "Last" or "Student", no pupil's row says this. */
export const saysName = (cell: string): boolean => /name|nom|اسم/i.test(cell);
export const headsRoles = says('role|rol|rolle|type|user_type');
export const isStaff = says(
  'teacher|staff|aide|administrator|organi[sz]er|parent|guardian|profesora?|docente|enseignante?|professeure?|lehrer(in)?|lehrkraft|معلمة?',
);
export const isTotal = says('totals?|average');
export const isMark = says('[fmw]|male|female|boy|girl|yes|no|present|absent|late');

const GROUP = anyOf('class|year|grade|form|period|room|set|page|clase|curso|grupo|pagina|classe|klasse|seite');
const TOTAL = anyOf('totals?|date|printed|average|promedio|fecha|moyenne|datum|summe|gesamt|durchschnitt|المجموع');

const LIST = anyOf('register|roster|class_list|klassenliste');

const isTitleOrTotal = says(
  `|[\\d ]+|${TOTAL}|(${GROUP}|${TOTAL}|count|mean) \\d.*|\\d+ ${PUPIL}|points(_possible)?|class_average|` +
    `test_student|student_test|(class )?${LIST}`,
);

/** A title, a total, a test account or Excel's "sep=" line. Page is a surname too, so it counts only before a number. */
export const isNoPupil = (cell: string): boolean => /^sep=/i.test(cell) || isTitleOrTotal(cell);

/** "Maths set 2" is a title, but "Alpha Page 7B" is a pupil, and so may "Mean" or "Alpha Register" be. */
export const mayBeTitle = says(`count|mean|.* (${GROUP}|${TOTAL}|count|mean) \\d.*|(.* )?${LIST}( .*)?`);
