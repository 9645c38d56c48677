import type { Running } from '../../../app/trial/agents/run-config';
import { local } from './local';
import type { Sandbox } from './sandbox';
import { wrappedIn } from './wrapper';

export const sandboxFor = ({ wrapper }: Running): Sandbox =>
  wrapper.trim() ? wrappedIn(wrapper.trim()) : local;
