import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/settings.js';
import { Workers } from '../../platform/workers.js';

/** The threads that go through games' events. A repeated move may wait for one, so simulations have other threads. */
@Injectable()
export class HistoryWorkers extends Workers {
  constructor(settings: Settings) {
    super(settings, 5);
  }
}
