import type { Schemas } from '../../common/api.js';
import type { Shapes } from '../shapes.js';

export type ShutTheBox = Shapes<'shut-the-box', Schemas['ShutTheBoxMove'], Schemas['ShutTheBoxEvent']>;
