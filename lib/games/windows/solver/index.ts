import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { isPuzzle, type Level } from '../format/level';
import type { WindowsWorld } from '../world';
import { flightGuide } from './flight-guide';
import { puzzleGuide } from './puzzle-guide';

export function guideFor(course: Course<Level>): Guide<WindowsWorld> {
  const hasPuzzle = course.levels.some(({ level }) => isPuzzle(level));
  return hasPuzzle ? puzzleGuide(course) : flightGuide(course);
}
