import { used } from './user.js';
used();
