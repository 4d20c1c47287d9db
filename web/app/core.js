// This thread's instance of the core. It keeps nothing between calls, so pure code may call it.
import { load } from '../countout.js';

export const countout = await load();
