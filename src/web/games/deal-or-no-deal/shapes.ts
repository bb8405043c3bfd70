import type { Schemas } from '../../common/api.js';
import type { Shapes } from '../shapes.js';

export type DealOrNoDeal = Shapes<'deal-or-no-deal', Schemas['DealOrNoDealMove'], Schemas['DealOrNoDealEvent']>;
