import { Injectable } from '@nestjs/common';
import { Workers } from '../platform/workers.js';

@Injectable()
export class CoachWorkers extends Workers {
  constructor() {
    super(19);
  }
}
