import { useMemo } from 'react';
import { parseDiff } from '../../trial/review/parse-diff';
import { Fault } from '../components/Mark';
import { DiffFiles } from './DiffFiles';

function filesIn(text: string) {
  try {
    return parseDiff(text);
  } catch {
    return [];
  }
}

export function DiffText({ text }: { text: string }) {
  const files = useMemo(() => filesIn(text), [text]);
  return files.length > 0 ? (
    <DiffFiles files={files} />
  ) : (
    <Fault>This is not a whole patch, so it cannot be drawn. Its file may have been edited.</Fault>
  );
}
