import { afterAll } from '@jest/globals';
import { killServers } from '../server/server.js';

afterAll(killServers);
