import { Injectable } from '@nestjs/common';
import { Settings } from '../platform/settings.js';
import { Workers } from '../platform/workers.js';

@Injectable()
export class CoachWorkers extends Workers {
  constructor(settings: Settings) {
    super(settings, 19);
  }
}
