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
  '(last|family|sur|second)(_names?)?|(primer_)?apellidos?( 1| paterno)?|nom_de_famille|(nach|familien|lang|zu)name|' +
    'اسم_العايلة|الاسم_الاخير|اللقب|النسب',
);
/** Alone it is the whole name. Beside a first name it is the surname, and the other way round. */
const NAME = anyOf('names?|namen|noms?|nombres?|(ال)?اسم');
const AND = '( (and|y|et|und))? ';
const NUMBER = anyOf('id|number|no|nr|nummer|ref|reference');

const HEADINGS: [Use | 'name', RegExp][] = [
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

export const meaningOf = (heading: string): Use | 'name' => {
  const words = plain(heading);
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'unused';
};

const says = (pattern: string): ((cell: string) => boolean) => {
  const whole = just(pattern);
  return (cell) => whole.test(plain(cell));
};

/** Unlike "Last" or "Student", no pupil's row says this. */
export const saysName = (cell: string): boolean => /name|nom|اسم/i.test(cell);
export const headsRoles = says('role|rol|rolle|type|user_type');
export const isStaff = says(
  'teacher|staff|aide|administrator|organi[sz]er|parent|guardian|profesora?|docente|enseignante?|professeure?|lehrer(in)?|lehrkraft|معلمة?',
);
export const isTotal = says('totals?|average');
export const isMark = says('[fmw]|male|female|boy|girl|yes|no|present|absent|late');

const GROUP = anyOf('class|year|grade|form|period|room|set|page|clase|curso|grupo|pagina|classe|klasse|seite');
const TOTAL = anyOf(
  'totals?|count|date|printed|average|mean|promedio|fecha|moyenne|datum|summe|gesamt|durchschnitt|المجموع',
);

/** A title, a total or a test account. Page is a surname too, so most of these words count only beside a number. */
export const isNoPupil = says(
  `|[\\d ]+|sep|${TOTAL}|(.* )?(${GROUP}|${TOTAL}) \\d.*|\\d+ ${PUPIL}|points(_possible)?|class_average|test_student|student_test|` +
    `(.* )?(register|roster|class_list|klassenliste)( .*)?`,
);
