// What registers say in English, Spanish, French, German and Arabic, with no accents, capitals or punctuation.

export const USES = ['unused', 'whole', 'surname-first', 'first', 'last', 'reference'] as const;

/** What a column is taken for. */
export type Use = (typeof USES)[number];

const normaliseHeading = (cell: string): string =>
  cell
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|\((s|e|n)\)|['’]s\b|[/*:_]in(nen)?\b/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const anyOf = (words: string): string => `(?:${words.replaceAll('_', ' ?')})`;
const matchWhole = (pattern: string): RegExp => new RegExp(`^${anyOf(pattern)}$`);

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
  ['second-surname', matchWhole(ofPupil(SECOND_SURNAME))],
  ['first', matchWhole(ofPupil(FIRST))],
  ['last', matchWhole(ofPupil(LAST))],
  ['name', matchWhole(ofPupil(NAME))],
  ['surname-first', matchWhole(`(${ofPupil(NAME)} )?(${LAST}${AND}(${FIRST}|${NAME})|${NAME}${AND}${FIRST})`)],
  ['whole', matchWhole(`(${ofPupil(NAME)} )?(${FIRST}${AND}(${LAST}|${NAME})|${NAME}${AND}${LAST})`)],
  [
    'whole',
    matchWhole(
      `${PUPIL}|${ofPupil(`(full|display|vollstandiger)_name|nombre_completo|nom_complet|الاسم_(الكامل|الثلاثي|الرباعي)`)}`,
    ),
  ],
  [
    'reference',
    matchWhole(`(${PUPIL}|admission|adm|sis_user|sourced)_${NUMBER}|upn|nia|nie|ine|(n|no|numero|id|رقم)_${PUPIL}`),
  ],
  ['reference', matchWhole('id|ref|reference|referencia|referenz|identifiant|matricula|matricule|expediente')],
];

export const findMeaning = (heading: string): Meaning => {
  const words = normaliseHeading(heading);
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'unused';
};

const createMatcher = (pattern: string): ((cell: string) => boolean) => {
  const whole = matchWhole(pattern);
  return (cell) => whole.test(normaliseHeading(cell));
};

export const isNameHeading = (cell: string): boolean =>
  !['unused', 'reference', 'second-surname'].includes(findMeaning(cell));

const NAME_WORD = anyOf('christian|given|first|fore|last|second|sur|family|child');
/** These words head columns, but people are called by them too. */
const isAlsoName = createMatcher(`${NAME_WORD}( ${NAME_WORD})?`);
const isHeadingPair = createMatcher('first last|last first|given family|family given');
export const isGivenName = createMatcher('christian|given');

/** The cells that show this row to be headings. "Christian" or "Last" alone does not, though "First" beside "Last" does. */
export function findNameHeadings(row: string[]): string[] {
  const cells = row.filter(isNameHeading);
  return isHeadingPair(cells.join(' ')) ? cells : cells.filter((cell) => !isAlsoName(cell));
}

/** Whether a cell has a word for "name". Unlike "Last" or "Student", that is never in a pupil's row. */
export const hasWordForName = (cell: string): boolean => /name|nom|اسم/i.test(cell);
export const isRoleHeading = createMatcher('role|rol|rolle|type|user_type');
export const isStaff = createMatcher(
  'teacher|staff|aide|administrator|organi[sz]er|parent|guardian|profesora?|docente|enseignante?|professeure?|lehrer(in)?|lehrkraft|معلمة?',
);
export const isTotal = createMatcher('totals?|average');
export const isMark = createMatcher('[fmw]|male|female|boy|girl|yes|no|present|absent|late');

const GROUP = anyOf('class|year|grade|form|period|room|set|page|clase|curso|grupo|pagina|classe|klasse|seite');
const TOTAL = anyOf('totals?|date|printed|average|promedio|fecha|moyenne|datum|summe|gesamt|durchschnitt|المجموع');

const LIST = anyOf('register|roster|class_list|klassenliste');

const isTitleOrTotal = createMatcher(
  `|[\\d ]+|${TOTAL}|(${GROUP}|${TOTAL}|count|mean) \\d.*|\\d+ ${PUPIL}|points(_possible)?|class_average|` +
    `test_student|student_test|(class )?${LIST}`,
);

/** A title, a total, a test account or Excel's "sep=" line. Page is a surname too, so it counts only before a number. */
export const isNoPupil = (cell: string): boolean => /^sep=/i.test(cell) || isTitleOrTotal(cell);

/** "Maths set 2" is a title, but "Alpha Page 7B" is a pupil, and so may "Mean" or "Alpha Register" be. */
export const mayBeTitle = createMatcher(`count|mean|.* (${GROUP}|${TOTAL}|count|mean) \\d.*|(.* )?${LIST}( .*)?`);
