import { create } from 'zustand';
import { NOTHING_MORE, type Sharing } from '../../report/sharing/choices';

/** What the memo holds, on the Report screen and in every export. */
export const useSharing = create<Sharing>(() => NOTHING_MORE);

/** Consent to share is for one report. */
export const forgetSharing = (): void =>
  useSharing.setState(({ appendix }) => ({ ...NOTHING_MORE, appendix }));
