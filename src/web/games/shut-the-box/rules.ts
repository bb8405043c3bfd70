import { ONE_DIE, SCORING, SHUTTING, STOP_ON, TURN_ORDER } from '../../../domain/games/shut-the-box/rules.js';
import { range } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { listed, paragraph } from '../../common/words.js';
import type { RuleField } from '../game-pages.js';

type Rules = Schemas['ShutTheBoxRules'];

export const rulesInWords = ({
  rounds,
  diceCount,
  dieSides,
  shutting,
  oneDie,
  stopOn,
  scoring,
  shutWins,
}: Rules): string =>
  paragraph(
    t('page.shut-the-box.in-words.dice', { rounds, diceCount, dieSides }),
    t(`page.shut-the-box.in-words.shutting.${shutting}`),
    oneDie !== 'never' && t(`page.shut-the-box.in-words.oneDie.${oneDie}`),
    t(`page.shut-the-box.in-words.stopOn.${stopOn}`),
    t(`page.shut-the-box.in-words.scoring.${scoring}`),
    shutWins && t('page.shut-the-box.in-words.shutWins'),
  );

export const ruleFields = (): RuleField<Rules>[] => [
  {
    rule: 'tiles',
    label: t('page.shut-the-box.form.tiles'),
    kind: 'ticks',
    among: range(1, 12),
    advice: t('page.shut-the-box.form.tiles-advice'),
  },
  { rule: 'rounds', label: t('page.shut-the-box.form.rounds'), kind: 'number', min: 1, max: 200 },
  { rule: 'diceCount', label: t('page.shut-the-box.form.diceCount'), kind: 'number', min: 1, max: 2 },
  { rule: 'dieSides', label: t('page.shut-the-box.form.dieSides'), kind: 'number', min: 2, max: 20 },
  {
    rule: 'shutting',
    label: t('page.shut-the-box.form.shutting'),
    kind: 'choice',
    choices: SHUTTING.map((id) => [id, t(`page.shut-the-box.choice.shutting.${id}`)]),
  },
  {
    rule: 'oneDie',
    label: t('page.shut-the-box.form.oneDie'),
    kind: 'choice',
    choices: ONE_DIE.map((id) => [id, t(`page.shut-the-box.choice.oneDie.${id}`)]),
    advice: t('page.shut-the-box.form.oneDie-advice'),
  },
  {
    rule: 'stopOn',
    label: t('page.shut-the-box.form.stopOn'),
    kind: 'choice',
    choices: STOP_ON.map((id) => [id, t(`page.shut-the-box.choice.stopOn.${id}`)]),
  },
  {
    rule: 'scoring',
    label: t('page.shut-the-box.form.scoring'),
    kind: 'choice',
    choices: SCORING.map((id) => [id, t(`page.shut-the-box.choice.scoring.${id}`)]),
  },
  {
    rule: 'turnOrder',
    label: t('page.shut-the-box.form.turnOrder'),
    kind: 'choice',
    choices: TURN_ORDER.map((id) => [id, t(`page.shut-the-box.choice.turnOrder.${id}`)]),
  },
  {
    rule: 'shutWins',
    label: t('page.shut-the-box.form.shutWins'),
    kind: 'check',
    advice: t('page.shut-the-box.form.shutWins-advice'),
  },
];

export const moveInWords = (move: Schemas['ShutTheBoxMove']): string =>
  move.type === 'shut'
    ? t('page.shut-the-box.hint.shut', { tiles: listed(move.tiles) })
    : t('page.shut-the-box.hint.roll', { diceCount: move.diceCount ?? 2 });
