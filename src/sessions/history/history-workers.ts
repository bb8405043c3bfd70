import { Injectable } from '@nestjs/common';
import { Workers } from '../../platform/workers.js';

/** The threads that go through games' events. A repeated move may wait for one, so simulations have other threads. */
@Injectable()
export class HistoryWorkers extends Workers {
  constructor() {
    super(5);
  }
}
