import type { UnitPlan } from '../../../lessons/unit-plan.js';
import type { Question } from '../coach/index.js';
import type { Rules } from '../rules.js';
import { luckOrSkill } from './luck-or-skill.js';
import { whySeven } from './why-seven.js';

export const units: UnitPlan<Rules, Question>[] = [whySeven, luckOrSkill];
