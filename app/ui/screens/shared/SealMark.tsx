import { capitalise } from '../../../core/base';
import { sealWords } from '../../../trial/words/reach';
import { Mark } from '../../components/Mark';

/** Nothing where it is unknown, as for another harness's attempts. */
export const SealMark = ({ sealed }: { sealed: boolean | undefined }) =>
  sealed !== undefined && <Mark kind={sealed ? 'pass' : 'caution'}>{capitalise(sealWords(sealed))}</Mark>;
