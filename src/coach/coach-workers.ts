import { Injectable } from '@nestjs/common';
import { Settings } from '../platform/settings.js';
import { Workers } from '../platform/workers.js';

/** As a nice value. Analyses and simulations yield to everything else. */
const LOWEST_PRIORITY = 19;

@Injectable()
export class CoachWorkers extends Workers {
  constructor(settings: Settings) {
    super(settings, LOWEST_PRIORITY);
  }
}
