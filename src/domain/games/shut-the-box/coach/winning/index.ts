import type { History, SeatReview } from '../../../../coach.js';
import { allow, type Verdict } from '../../../../verdict.js';
import type { AdviceRequest, TableView, WinningCoach } from '../../../../winning.js';
import type { Event, Move } from '../../play.js';
import type { Rules } from '../../rules.js';
import type { View } from '../../state.js';
import type { Question } from '../analysis.js';
import { needsReplies } from './bot.js';
import { mayHaveChances, traceChances } from './chances.js';
import { isSlowToWin } from './plans.js';
import { getReplies, keepReplies } from './replies.js';
import { annotateReview } from './review-notes.js';
import { findSituation } from './situation.js';

function completeQuestion(
  rules: Rules,
  table: TableView<View>,
  { seat, question, prefersWinning }: AdviceRequest<Question>,
): Verdict<Question> {
  const { goal } = question;
  if (goal ? goal !== 'win' : !prefersWinning) return allow(question);
  const situation = findSituation(rules, table, seat);
  if (situation.ok) return allow({ ...question, goal: 'win', ...situation.value });
  return goal ? situation : allow(question);
}

export const winning: WinningCoach<Rules, View, Question, History<Event, View>, SeatReview<Move>> = {
  completeQuestion,
  mayHaveChances,
  isSlow: isSlowToWin,
  traceChances,
  annotateReview,
  needsBotTable: needsReplies,
  computeBotTable: getReplies,
  keepBotTable: keepReplies,
};
