import type { UnitPlan } from '../../../lessons/unit-plan.js';
import type { Question } from '../coach/index.js';
import type { Rules } from '../rules.js';

export const units: UnitPlan<Rules, Question>[] = [];
