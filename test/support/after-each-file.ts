import { afterAll } from '@jest/globals';
import { killServers } from './server.js';

afterAll(killServers);
